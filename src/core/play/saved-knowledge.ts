import * as v from 'valibot';
import { tilesById } from '../content/terrain';
import { blamingInput } from '../formats/input-error';
import { COUNT } from '../formats/saves/seal';
import type { Heading } from '../sim/direction';
import type { Level } from '../sim/level';
import { wordKeysOf } from '../sim/word-keys';
import { NOTE_LENGTH } from '../view/knowledge';
import type { KnowledgeData } from '../view/knowledge-data';

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const below = (limit: number) => v.pipe(COUNT, v.ltValue(limit));

function schemaOf(level: Level): v.GenericSchema<unknown, KnowledgeData> {
  const { grid } = level;
  const cell = below(grid.cellCount);
  const position = { x: between(0, grid.width), y: between(0, grid.height) };
  const stance = v.object({
    ...position,
    facing: v.pipe(
      below(grid.offsets.length),
      v.transform((heading) => heading as Heading),
    ),
    isAsleep: v.boolean(),
    wounds: COUNT,
  });
  const model = v.pipe(v.string(), v.regex(/^[a-z-]+$/), v.notValue('constructor'));
  return v.object({
    fog: v.array(COUNT),
    terrain: v.array(v.tuple([cell, v.picklist([...tilesById(level).keys()])])),
    things: v.array(v.object({ ...position, model, yaw: between(-360, 360), phase: between(0, 1) })),
    creatures: v.array(v.tuple([v.number(), stance])),
    notes: v.array(v.tuple([cell, v.pipe(v.string(), v.maxLength(2 * NOTE_LENGTH))])),
  });
}

/** In a save a creature goes by its key, as its index may not outlive a change of the rules. */
export function knowledgeToSave(level: Level, data: KnowledgeData): object {
  const keyOf = wordKeysOf(level).poses;
  return { ...data, creatures: data.creatures.map(([creature, stance]) => [keyOf(creature), stance]) };
}

export function knowledgeFromSave(level: Level, saved: unknown): KnowledgeData {
  const data = blamingInput(() => v.parse(schemaOf(level), saved, { abortEarly: true }), 'its map is misshapen');
  const keyOf = wordKeysOf(level).poses;
  const byKey = new Map(level.creatures.map((_, creature) => [keyOf(creature), creature]));
  const creatures = data.creatures.flatMap(([key, stance]): KnowledgeData['creatures'] => {
    const creature = byKey.get(key);
    return creature === undefined ? [] : [[creature, stance]];
  });
  return { ...data, creatures };
}
