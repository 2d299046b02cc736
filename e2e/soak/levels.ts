import { readFileSync } from 'node:fs';
import { parseLevel } from '../../src/core/formats/level-file';
import { drop, fileOf } from '../support/drops';
import { modelOf } from '../support/model';
import type { Monkey } from './monkey';

export const levelOf = (text) => ({ text, level: parseLevel(text).level });
export const levelAt = (path) => levelOf(readFileSync(path, 'utf8'));

export const MENAGERIE = levelAt('e2e/soak/menagerie.yaml');

/**
 * The menagerie's art, seen from a closet. A scene builds what is out of sight as spare time allows, and here there is
 * none of that, so it holds the same on any machine.
 */
export const CLOSET = levelOf(MENAGERIE.text.replace('@', '.').replace('legend:', '  #@>############\nlegend:'));

/** Waits for a level to begin, and gives a model of it. */
export async function enter(monkey: Monkey, level) {
  const model = modelOf(level);
  await monkey.settle();
  await monkey.game.readyOn(model.expected().hash);
  return model;
}

export async function dropLevel(monkey: Monkey, { text, level }) {
  // The new level is known by its hash, so the one in play must not be standing at the same start.
  if ((await monkey.game.read()).hash === modelOf(level).expected().hash) await monkey.key('Space');
  await monkey.act(() => drop(monkey.page, fileOf('level.yaml', text)));
  monkey.note('level change');
  return enter(monkey, level);
}
