import { expect, test } from 'vitest';
import { passage, watch } from './testing/viewer';
import { LANDING_MS, SECRET_MS } from './timing';

test('there is one bomb from the throw to the blast: in the air, and then counting down', () => {
  const viewer = passage().play('bn').pass(250);
  expect(viewer.props('bomb').map(({ lift }) => lift > 0.2)).toEqual([true]);
  expect(viewer.pass(LANDING_MS).props('bomb')).toMatchObject([{ lift: 0, countdown: 2 }]);
  expect(viewer.play('.').pass(400).props('bomb')).toMatchObject([{ countdown: 1 }]);
  expect(viewer.play('.').pass(150).props('bomb')[0].flash).toBeGreaterThan(0.5);
  expect(viewer.pass(200).props('bomb')).toEqual([]);
});

test('a bolt flies away from the player, and is gone', () => {
  const viewer = passage().play('cn');
  const [{ y }] = viewer.pass(80).props('bolt');
  expect(viewer.pass(50).props('bolt')[0].y).toBeLessThan(y);
  expect(viewer.pass(300).props('bolt')).toEqual([]);
});

test('an item rises as it is taken, and an undo puts it back', () => {
  const viewer = passage([{ kind: 'gold', at: [0, 5] }]).play('n');
  expect(viewer.pass(100).props('gold')[0].lift).toBeGreaterThan(0);
  expect(viewer.pass(200).props('gold')).toEqual([]);
  expect(viewer.undo().pass(20).props('gold')).toMatchObject([{ lift: 0 }]);
});

test('a gate that is unlocked rises from where it hung', () => {
  const viewer = passage([
    { kind: 'key', at: [0, 5] },
    { kind: 'door', at: [0, 5], side: 'north', locked: true },
  ]);
  expect(viewer.play('n').pass(300).props('locked-gate')).toMatchObject([{ phase: 0, highlighted: true }]);
  expect(viewer.play('un').pass(30).props('gate')[0].phase).toBeLessThan(0.5);
  expect(viewer.pass(300).props('gate')).toMatchObject([{ phase: 1 }]);
});

test('a secret stone is never highlighted, and is pressed in before its wall opens', () => {
  const viewer = watch({ map: '?\n@' });
  const { cells, level } = viewer.view;
  expect(viewer.props('secret-stone')).toMatchObject([{ highlighted: false }]);
  expect(
    viewer
      .play('un')
      .pass(SECRET_MS - 50)
      .props('secret-stone'),
  ).toMatchObject([{ clip: 'work' }]);
  expect(cells.isWall(level.grid.cell(0, 0))).toBe(true);
  expect(viewer.pass(100).props('secret-stone')).toEqual([]);
  expect(cells.isWall(level.grid.cell(0, 0))).toBe(false);
});

test.each([
  { kind: 'lever', opens: ['d'] },
  { kind: 'button', opens: ['d'] },
  { kind: 'plaque', text: 'Mind the wall' },
])('a $kind falls with its wall, is still faced from its cell, and undo hangs it again', (thing) => {
  const things = [
    { ...thing, at: [0, 2], side: 'north' },
    { kind: 'door', id: 'd', at: [0, 2], side: 'east' },
    { kind: 'chaser', at: [0, 0], force: 1 },
  ];
  const viewer = watch({ map: '.#\n=#\n@.', things });
  const shownAs = (hasFallen) => [{ y: 2, hasFallen, highlighted: true }];
  expect(viewer.props(thing.kind)).toMatchObject(shownAs(false));
  expect(viewer.play('.').pass(1000).props(thing.kind)).toMatchObject(shownAs(true));
  expect(viewer.undo().pass(1000).props(thing.kind)).toMatchObject(shownAs(false));
});

test('a crate that is taken back in mid-fall is there once', () => {
  const viewer = watch({ map: 'O\n.\n@', things: [{ kind: 'crate', at: [0, 1] }] });
  expect(viewer.play('n').pass(200).props('crate')[0].lift).toBeLessThan(0);
  expect(viewer.undo().pass(80).props('crate')).toMatchObject([{ y: 1.5, lift: 0 }]);
});

test('a restart clears the splinters of a crate that had been pushed', () => {
  const viewer = passage([{ kind: 'crate', at: [0, 5] }]);
  for (const move of ['n', 's', 'bn', '.', '.']) viewer.play(move).pass(500);
  expect(viewer.props('splinters')).toMatchObject([{ y: 4.5 }]);
  viewer.game.restart(0, 0);
  expect(viewer.pass(20).props('splinters')).toEqual([]);
});
