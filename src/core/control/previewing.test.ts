import { expect, test } from 'vitest';
import { Rig } from './testing/rig';

function previewing() {
  const rig = new Rig();
  const shown = [];
  rig.preview = (command) => shown.push(command);
  return { rig, shown };
}

test('while the preview key is held, commands are shown and not played', () => {
  const { rig, shown } = previewing();
  rig.press('preview');
  rig.tap('left', 'turnRight', 'sword', 'wait');
  rig.release('preview');
  expect(shown).toEqual([{ verb: 'step', direction: 3 }, { verb: 'sword', direction: 1 }, { verb: 'wait' }, undefined]);
  expect(rig.moves).toBe('');
});

test('a previewed step that is still held does not walk when the preview ends', () => {
  const { rig } = previewing();
  rig.press('preview');
  rig.press('forward');
  rig.run(500);
  rig.release('preview');
  rig.run(500);
  expect(rig.moves).toBe('');
});

test('the preview key ends a held walk', () => {
  const { rig } = previewing();
  rig.press('forward');
  rig.press('preview');
  rig.run(1000);
  expect(rig.moves).toBe('n');
});
