import { expect, type Page } from '@playwright/test';

/** Runs in the page, on every object that is still alive. The build has no class names, so fields tell them apart. */
function countAlive() {
  const having = (...keys) => this.filter((object) => keys.every((key) => Object.hasOwn(object, key)));
  const meshes = having('_thinInstanceDataStorage');
  const scenes = having('meshes', '_engine');
  // A mesh gets its instances' buffer, its vertex array and its program when it is first seen. The rest are strays.
  const owned = new Set([
    ...meshes.flatMap(({ geometry }) => [
      geometry?.getIndexBuffer()?.underlyingResource,
      ...Object.values(geometry?.getVertexBuffers() ?? {}).map((buffer) => buffer.getBuffer()?.underlyingResource),
      ...Object.values(geometry?._vertexArrayObjects ?? {}),
    ]),
    ...scenes.flatMap(({ _engine }) =>
      Object.values(_engine._compiledEffects).map((effect) => effect.getPipelineContext()?.program),
    ),
  ]);
  const all = (type) => this.filter((object) => object instanceof type);
  // A material that no level is using still points to its deleted program, which holds nothing.
  const isDeleted = (object) =>
    object instanceof WebGLProgram && !scenes.some(({ _engine }) => _engine._gl.isProgram(object));
  const strays = (type) => all(type).filter((object) => !owned.has(object) && !isDeleted(object)).length;
  return {
    things: {
      scenes: scenes.length,
      meshes: meshes.length,
      materials: having('_shaderPath').length,
      textures: all(WebGLTexture).length,
    },
    strays: { buffers: strays(WebGLBuffer), arrays: strays(WebGLVertexArrayObject), programs: strays(WebGLProgram) },
    sounds: { howls: having('_sprite', '_sounds').length, decoded: all(AudioBuffer).length },
  };
}

/** Timers hold a screen for a moment after it is left. One that is held for good fails the test here. */
export async function untilCollected(page: Page, selector: string, leave: () => Promise<void>) {
  const screen = await page.evaluateHandle((it) => new WeakRef(document.querySelector(it)), selector);
  await leave();
  const isHeld = () => page.requestGC().then(() => screen.evaluate((weak) => weak.deref() !== undefined));
  await expect.poll(isHeld, `${selector} is still held`).toBe(false);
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
  const { things, strays, sounds } = result.value;
  return {
    things: { ...things, workers: page.workers().length },
    strays,
    sounds,
    sizes: { heap: usedSize, arrayBuffers: backingStorageSize, nodes, listeners: jsEventListeners },
  };
}
