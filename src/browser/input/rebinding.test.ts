import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_INTENTS, ALL_MAP_INTENTS, INTENTS, intentFor } from './bindings';
import { PAD_BUTTONS } from './pad-buttons';
import { bindingsWith, canBind, controlIn, controlsOf, FIXED, rebind, rivalFor } from './rebinding';

const BOTH = [...ALL_INTENTS, ...ALL_MAP_INTENTS];
const DEFAULTS = bindingsWith({});
const key = (intent, index = 0) => ({ intent, isPad: false, index });

function expectSound(bindings) {
  for (const peers of [ALL_INTENTS, ALL_MAP_INTENTS]) {
    const all = peers.flatMap((intent) => bindings[intent]);
    expect(all).toEqual([...new Set(all)]);
  }
  expect(FIXED.map((control) => intentFor(control, bindings))).toEqual(['menu', 'menu']);
  for (const intent of BOTH) {
    expect(controlsOf(bindings, intent, false).length).toBeLessThanOrEqual(2);
    expect(controlsOf(bindings, intent, true).length).toBeLessThanOrEqual(1);
  }
}

test('the defaults share no control, and all but free look by mouse have a key', () => {
  expectSound(DEFAULTS);
  for (const intent of ALL_INTENTS) expect(DEFAULTS[intent]).toEqual(INTENTS[intent].controls);
  const isKey = (control) => !/^(Mouse|Pad)/.test(control);
  expect(ALL_INTENTS.filter((intent) => !DEFAULTS[intent].some(isKey))).toEqual(['look']);
});

test('a control that is taken is exchanged, moved or cleared', () => {
  expect(rebind(DEFAULTS, key('drink'), 'KeyR')).toEqual({ drink: ['KeyR'], restart: ['Digit3'] });
  expect(rebind(DEFAULTS, key('drink', 1), 'KeyR')).toEqual({ drink: ['Digit3', 'KeyR'], restart: [] });
  expect(rebind(DEFAULTS, key('forward'), 'ArrowUp')).toEqual({ forward: ['ArrowUp', 'KeyW', 'PadUp'] });
  expect(rebind(DEFAULTS, key('drink'), 'Digit3')).toEqual({ drink: [] });
});

test('a default gives way to a choice, and an unknown intent takes nothing', () => {
  expect(bindingsWith({ wait: ['KeyR'], fly: ['Digit3'] })).toMatchObject({ restart: [], drink: ['Digit3'] });
});

test('the map exchanges controls only within itself, and its defaults but the cursor’s give way to the game’s', () => {
  expect(rebind(DEFAULTS, key('mapNote'), 'KeyG')).toEqual({
    mapNote: ['KeyG', 'PadNorth'],
    mapLegend: ['KeyN', 'PadWest'],
  });
  expect(rebind(DEFAULTS, key('mapUp'), 'KeyI')).toEqual({ mapUp: ['KeyI'] });
  expect(bindingsWith({ mapUp: ['KeyI'] }).lookUp).toEqual(['KeyI']);
  const stored = { wait: ['KeyN', 'Enter', 'PadSouth'], back: ['ArrowUp'] };
  expect(bindingsWith(stored)).toMatchObject({
    ...stored,
    mapNote: ['PadNorth'],
    mapUp: ['ArrowUp'],
    mapTravel: DEFAULTS.mapTravel,
  });
});

test('after any rebindings no control has two meanings, and the menu keeps its own', () => {
  const keys = ['KeyW', 'KeyA', 'ArrowUp', 'KeyO', 'KeyN', 'MouseLeft', 'Space'];
  const buttons = PAD_BUTTONS.map(({ control }) => control).filter(canBind);
  const intent = fc.constantFrom(...BOTH);
  const step = fc.oneof(
    fc.tuple(fc.record({ intent, isPad: fc.constant(false), index: fc.nat(1) }), fc.constantFrom(...keys)),
    fc.tuple(fc.record({ intent, isPad: fc.constant(true), index: fc.constant(0) }), fc.constantFrom(...buttons)),
  );
  const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
    let chosen = {};
    for (const [slot, control] of steps) {
      const before = bindingsWith(chosen);
      const old = controlIn(before, slot);
      if (FIXED.includes(old)) continue;
      chosen = { ...chosen, ...rebind(before, slot, control) };
      expect(rivalFor(bindingsWith(chosen), slot, control)).toBe(old === control ? undefined : slot.intent);
    }
    expectSound(bindingsWith(chosen));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
