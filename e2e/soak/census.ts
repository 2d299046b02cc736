import type { Page } from '@playwright/test';

/** Runs in the page, on every object that is still alive. */
function countAlive() {
  const natives = { WebGLBuffer, WebGLTexture, WebGLProgram, WebGLVertexArrayObject, AudioBuffer };
  const counts = Object.fromEntries(
    [...Object.keys(natives), 'scenes', 'meshes', 'textures', 'materials', 'howls'].map((name) => [name, 0]),
  );
  const marks = {
    scenes: 'meshes',
    meshes: '_thinInstanceDataStorage',
    textures: '_texture',
    materials: '_shaderPath',
  };
  for (const object of this) {
    for (const [name, type] of Object.entries(natives)) if (object instanceof type) counts[name]++;
    for (const [name, key] of Object.entries({ ...marks, howls: '_sprite' }))
      if (Object.hasOwn(object, key) && (name !== 'howls' || Object.hasOwn(object, '_sounds'))) counts[name]++;
  }
  return counts;
}

/** What the page holds after a collection of its garbage. */
export async function censusOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  // The second frees what the first has only finalised.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const { result: prototype } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const { result, exceptionDetails } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(countAlive),
    returnByValue: true,
  });
  await session.detach();
  if (exceptionDetails) throw new Error(result.description);
  const { howls, AudioBuffer, ...drawing } = result.value;
  return {
    bytes: { heap: usedSize, buffers: backingStorageSize },
    things: { ...drawing, nodes, listeners: jsEventListeners, workers: page.workers().length },
    sounds: { howls, AudioBuffer },
  };
}
