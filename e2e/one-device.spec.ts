import { expect, test } from './support/fixtures';
import * as pad from './support/gamepad';
import { radio, slider } from './support/options';
import { button, steerTo } from './support/roles';

const heading = (page, name) => expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

const ARMED = `
name: Armed
hearts: 3
facing: east
map: |
  @^..
things:
  - { kind: potion, at: [1, 0] }
  - { kind: brain, id: prey, at: [2, 0] }
`;

/** Each gives one function that works its device, by what the player means. */
const DEVICES = {
  async keyboard(game) {
    const menus = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', confirm: 'Enter' };
    const keys = { ...menus, back: 'Escape', menu: 'Escape', step: 'KeyW', turn: 'KeyE', sword: 'KeyV', spare: 'KeyO' };
    return (...moves) => game.tap(...moves.map((move) => keys[move]));
  },
  async gamepad({ page }) {
    const press = await pad.plugInGamepad(page);
    const menus = { up: pad.UP, down: pad.DOWN, left: pad.LEFT, right: pad.RIGHT, confirm: pad.SOUTH, back: pad.EAST };
    const buttons = {
      ...menus,
      menu: pad.START,
      step: pad.UP,
      turn: pad.RIGHT_BUMPER,
      sword: pad.RIGHT_TRIGGER,
      spare: pad.NORTH,
    };
    return (...moves) => press(...moves.map((move) => buttons[move]));
  },
};

for (const [device, plugIn] of Object.entries(DEVICES)) {
  test(`by ${device} alone: title, options, a level, the bestiary and back`, async ({ game, page }) => {
    const work = await plugIn(game);
    // A gamepad is read once a frame, so cheap frames make a quick test.
    await page.setViewportSize({ width: 320, height: 180 });
    await page.goto('./');
    await steerTo(page, work, 'Options');
    await heading(page, 'Options');
    await work('down', 'right');
    await expect(slider(page, 'Step speed')).toHaveAttribute('aria-valuetext', '160 ms');
    await work('up', 'left');
    await expect(radio(page, 'Keys')).toBeChecked();
    await work('down', ...(device === 'gamepad' ? ['right', 'right'] : []), 'down', 'confirm');
    await expect(page.getByRole('button', { name: 'Step left', pressed: true })).toBeFocused();
    await work('spare');
    await expect(page.getByRole('button', { name: /^Step left, (key: O|gamepad: North)$/ })).toBeFocused();
    await work('back');

    await steerTo(page, work, 'New game');
    await steerTo(page, work, 'Skip');
    await game.ready();
    const start = await game.read();
    await work('turn', 'spare');
    const end = await game.idle();
    expect(end.turn).toBe(1);
    expect(end.facing).not.toBe(start.facing);
    await expect(page.getByRole('list', { name: 'Keys' })).toContainText(
      device === 'gamepad' ? 'WestWait' : 'SpaceWait',
    );

    await work('menu');
    await expect(button(page, 'Resume')).toBeFocused();
    await work('right', 'right');
    await expect(button(page, 'Controls')).toBeFocused();
    await steerTo(page, work, 'Bestiary');
    await expect(page.getByRole('img', { name: 'Not yet met' }).first()).toBeVisible();
    await work('back');
    await steerTo(page, work, 'Title screen');
    await heading(page, 'Lockstep');
    for (const name of ['The Descent', 'Saved games', 'Packs']) {
      await steerTo(page, work, name);
      await button(page, 'Back').waitFor();
      await work('back');
      await expect(button(page, name)).toBeFocused();
    }
  });

  test(`by ${device} alone: the sword, and a potion from the menu`, async ({ game, page }) => {
    const work = await plugIn(game);
    await game.openText(ARMED);
    await work('step');
    expect(await game.idle()).toMatchObject({ hearts: 2, pack: { potions: 1 } });
    await work('sword');
    expect((await game.idle()).creatures.prey).toBeUndefined();
    await work('menu');
    await steerTo(page, work, 'Drink a potion');
    expect((await game.idle()).hearts).toBe(3);
  });
}
