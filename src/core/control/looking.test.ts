import { describe, expect, test } from 'vitest';
import { Rig, SETTINGS } from './testing/rig';

function lookingBy(right, up = 0) {
  const rig = new Rig();
  rig.press('look');
  rig.look(right, up);
  return rig;
}

describe('free look', () => {
  test('the mouse moves the view by 0.15° a pixel, only while the button is held', () => {
    const rig = new Rig();
    rig.controller.look({ x: 50, y: 50 }, 0);
    rig.press('look');
    rig.controller.look({ x: 100, y: -40 }, 0);
    expect(rig.controller.gaze).toEqual({ yaw: 15, pitch: 6 });
  });

  test.each([
    [44, 0],
    [45, 0],
    [46, 1],
    [-45, 0],
    [-46, 3],
    [135, 1],
    [200, 2],
    [-200, 2],
    [400, 0],
  ])('looking %d° faces direction %d, and the view is exactly there', (degrees, facing) => {
    const rig = lookingBy(degrees);
    expect(rig.controller.facing).toBe(facing);
    expect(rig.yaw).toBe((degrees + 360) % 360);
    expect(rig.played).toEqual([]);
  });

  test('commands work meanwhile, and go the new way', () => {
    const rig = lookingBy(50);
    rig.tap('forward', 'left', 'use', 'sword', 'bomb', 'crossbow', 'drink', 'wait');
    expect(rig.moves).toBe('e n ue ae be ce p .');
    expect(rig.yaw).toBe(50);
  });

  test('pitch stops short of straight up, and comes back at once', () => {
    const rig = lookingBy(0, 500);
    rig.look(0, -5);
    expect(rig.controller.gaze.pitch).toBe(70);
  });

  test('release springs to the new facing in about 0.2 s, with no overshoot', () => {
    const rig = lookingBy(50, 20);
    rig.release('look');
    expect(rig.controller.isIdle).toBe(false);
    const gazes = rig.run(230);
    expect(gazes.map(({ yaw }) => yaw)).toEqual(gazes.map(({ yaw }) => yaw).sort((a, b) => a - b));
    expect(Math.min(...gazes.map(({ pitch }) => pitch))).toBe(0);
    expect(gazes[9].yaw).toBeLessThan(80);
    expect(gazes.at(-1)).toEqual({ yaw: 90, pitch: 0 });
    expect(rig.controller.isIdle).toBe(true);
  });

  test('a grab in mid-spring holds the view where it is', () => {
    const rig = lookingBy(40, 20);
    rig.release('look');
    const caught = rig.run(80).at(-1);
    rig.press('look');
    expect(caught.yaw).toBeGreaterThan(10);
    expect(rig.run(500).at(-1)).toEqual(caught);
  });

  test('it lasts until the last of two devices lets go', () => {
    const rig = lookingBy(30);
    rig.tap('look');
    expect(rig.run(500).at(-1).yaw).toBe(30);
  });

  test('a suspect delta does not outlive its grab', () => {
    const rig = lookingBy(0);
    rig.controller.look({ x: 400, y: 0 }, 0);
    rig.release('look');
    rig.press('look');
    rig.controller.look({ x: 100, y: 0 }, 0);
    expect(rig.yaw).toBe(15);
  });

  test('Always Freelook needs no button, and springs back only when turned off', () => {
    const rig = new Rig({ alwaysFreelook: true });
    rig.look(60, 10);
    rig.tap('look');
    rig.controller.releaseAll(rig.now);
    expect(rig.run(500).at(-1)).toEqual({ yaw: 60, pitch: 10 });
    rig.controller.configure(SETTINGS, rig.now);
    expect(rig.run(500).at(-1)).toEqual({ yaw: 90, pitch: 0 });
  });
});

describe('turning', () => {
  test('the facing changes at the press, and the view follows', () => {
    const rig = new Rig();
    rig.tap('turnRight');
    expect([rig.controller.facing, rig.yaw, rig.controller.isIdle]).toEqual([1, 0, false]);
    expect(rig.run(100).at(-1).yaw).toBeGreaterThan(30);
    expect(rig.run(150).at(-1).yaw).toBe(90);
  });

  test('five fast turns are five turns', () => {
    const rig = new Rig();
    for (let turn = 0; turn < 5; turn++) {
      rig.tap('turnRight');
      rig.run(20);
    }
    expect([rig.run(300).at(-1).yaw, rig.controller.facing]).toEqual([90, 1]);
  });

  test('a turn during free look keeps the offset, and sets off no reorient', () => {
    const rig = lookingBy(-40);
    rig.tap('turnRight');
    for (let frame = 0; frame < 30; frame++) {
      rig.run(10);
      rig.look(-0.1);
      expect(rig.controller.facing).toBe(1);
    }
    expect(rig.yaw).toBeCloseTo(47);
  });

  test('with instant steps, turns are instant', () => {
    const rig = new Rig({ stepMs: 0 });
    rig.tap('turnLeft');
    expect([rig.yaw, rig.controller.isIdle]).toEqual([270, true]);
  });

  test('a glance behind leaves the facing alone', () => {
    const rig = new Rig();
    rig.press('glance');
    expect(rig.run(300).at(-1).yaw).toBe(180);
    rig.tap('forward');
    rig.release('glance');
    expect([rig.run(300).at(-1).yaw, rig.moves]).toEqual([0, 'n']);
  });

  test('undo turns the short way to the facing of that command', () => {
    const rig = new Rig();
    rig.tap('forward', 'turnRight', 'turnRight', 'turnRight');
    rig.run(300);
    rig.tap('undo');
    expect(rig.controller.facing).toBe(0);
    expect(rig.run(300).every(({ yaw }) => yaw >= 270 || yaw === 0)).toBe(true);
  });

  test('with nothing to undo the facing stays; a restart faces the way the level began', () => {
    const rig = new Rig();
    rig.tap('turnRight', 'undo');
    expect(rig.controller.facing).toBe(1);
    rig.tap('restart');
    expect([rig.controller.facing, rig.run(300).at(-1).yaw]).toEqual([0, 0]);
  });
});

test.each([30, 144])('held keys look at one speed at %i frames a second, reorient, and spring back', (rate) => {
  const rig = new Rig({ invertsLook: true });
  rig.press('lookRight');
  rig.press('lookUp');
  expect(rig.run(500, rate).at(-1)).toEqual({ yaw: expect.closeTo(55), pitch: expect.closeTo(55) });
  rig.release('lookRight');
  rig.release('lookUp');
  expect(rig.run(300, rate).at(-1)).toEqual({ yaw: 90, pitch: 0 });
  expect(rig.moves).toBe('');
});

test('the stick follows the sensitivity and inverted look', () => {
  const rig = new Rig({ invertsLook: true, degreesPerPixel: 0.3, alwaysFreelook: true });
  rig.controller.lookByStick(10, 5, 0);
  expect(rig.controller.gaze).toEqual({ yaw: 20, pitch: -10 });
});
