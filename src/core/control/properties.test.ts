import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turnBetween } from '../view/places';
import { Rig, SETTINGS } from './testing/rig';

const RUNS = { seed: 1, numRuns: process.env.LOCKSTEP_LONG ? 10_000 : 200 };
const HEAD_ACTIONS = ['look', 'look', 'glance', 'turnLeft', 'turnRight'];
const ALL_ACTIONS = [...HEAD_ACTIONS, 'forward', 'back', 'left', 'right', 'use', 'wait', 'undo', 'restart'];

const degrees = fc.integer({ min: -1700, max: 1700 }).map((tenths) => tenths / 10);
const scriptOf = (actions) =>
  fc.array(
    fc.record({
      pause: fc.integer({ min: 0, max: 250 }),
      input: fc.oneof(
        { weight: 4, arbitrary: fc.record({ press: fc.constantFrom(...actions) }) },
        { weight: 3, arbitrary: fc.record({ release: fc.constantFrom(...actions) }) },
        { weight: 4, arbitrary: fc.record({ right: degrees, up: degrees }) },
        { weight: 1, arbitrary: fc.record({ alwaysFreelook: fc.boolean() }) },
        { weight: 1, arbitrary: fc.constant({}) },
      ),
    }),
    { maxLength: 40, size: 'max' },
  );

function apply(rig, input) {
  if (input.press) rig.press(input.press);
  else if (input.release) rig.release(input.release);
  else if ('right' in input) rig.look(input.right, input.up);
  else if ('alwaysFreelook' in input) rig.controller.configure({ ...SETTINGS, ...input }, rig.now);
  else rig.controller.releaseAll(rig.now);
}

/** Plays a script, and returns the gaze after each input. */
const perform = (rig, script, framesPerSecond) =>
  script.map(({ pause, input }) => {
    rig.run(pause, framesPerSecond);
    apply(rig, input);
    return rig.controller.gaze;
  });

test('no input makes the view jump: it moves by what the mouse moved, or not at all', () => {
  fc.assert(
    fc.property(scriptOf(ALL_ACTIONS), (script) => {
      const rig = new Rig();
      for (const { pause, input } of script) {
        rig.run(pause);
        const before = rig.controller.gaze;
        apply(rig, input);
        const moved = turnBetween(before.yaw, rig.yaw);
        expect(Math.min(Math.abs(moved), Math.abs(moved - (input.right ?? 0)))).toBeLessThan(1e-6);
        if (!input.up) expect(rig.controller.gaze.pitch).toBeCloseTo(before.pitch, 6);
      }
    }),
    RUNS,
  );
});

test('nor does time: the view moves no faster than its inputs together can drive it', () => {
  // The most that one input starts: a glance and a look both springing back, at the steepest of their curves.
  const degreesPerMsPerInput = 1.8;
  fc.assert(
    fc.property(scriptOf(ALL_ACTIONS), (script) => {
      const rig = new Rig();
      const times = [];
      for (const { pause, input } of script) {
        const recent = times.filter((time) => time > rig.now - 230).length;
        const yaws = [rig.yaw, ...rig.run(pause, 500).map(({ yaw }) => yaw)];
        const fastest = Math.max(0, ...yaws.slice(1).map((yaw, frame) => Math.abs(turnBetween(yaws[frame], yaw)) / 2));
        expect(fastest).toBeLessThanOrEqual(recent * degreesPerMsPerInput);
        apply(rig, input);
        times.push(rig.now);
      }
    }),
    RUNS,
  );
});

test('the view is the same at 30, 60 and 144 frames a second, and looking plays nothing', () => {
  fc.assert(
    fc.property(scriptOf(HEAD_ACTIONS), (script) => {
      const rigs = [new Rig(), new Rig(), new Rig()];
      const [slow, usual, fast] = [30, 60, 144].map((rate, index) => perform(rigs[index], script, rate));
      expect(slow).toEqual(usual);
      expect(fast).toEqual(usual);
      expect(rigs[0].played).toEqual([]);
    }),
    RUNS,
  );
});

test('at rest the view is within 45° of the facing, and on it once everything is let go', () => {
  fc.assert(
    fc.property(scriptOf(ALL_ACTIONS), (script) => {
      const rig = new Rig();
      const { controller } = rig;
      perform(rig, script);
      controller.releaseAll(rig.now);
      rig.run(250);
      expect(Math.abs(turnBetween(controller.facing * 90, rig.yaw))).toBeLessThan(45.001);
      controller.configure(SETTINGS, rig.now);
      rig.run(250);
      expect(turnBetween(controller.facing * 90, rig.yaw)).toBeCloseTo(0, 6);
      expect(controller.gaze.pitch).toBeCloseTo(0, 6);
      expect(controller.isIdle).toBe(true);
    }),
    RUNS,
  );
});

test('when no step is safe, the only commands are the presses, one each', () => {
  const commands = ['forward', 'back', 'left', 'right', 'use', 'wait'];
  fc.assert(
    fc.property(scriptOf([...HEAD_ACTIONS, ...commands]), (script) => {
      const rig = new Rig();
      rig.isSafe = () => false;
      perform(rig, script);
      expect(rig.played).toHaveLength(script.filter(({ input }) => commands.includes(input.press)).length);
    }),
    RUNS,
  );
});
