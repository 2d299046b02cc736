import { usualSize } from '../content/creatures';
import { type Level, wholeOf } from '../sim/level';
import { type Piece, pieceAt } from './piece';
import type { Position } from './sight';
import type { Stance } from './snapshot';

/** A creature, or one part of one, as shown. Its position is the centre of its body. */
export interface Figure extends Piece {
  readonly creature: number;
  /** The creature that it is a part of, or itself. */
  readonly whole: number;
  readonly size: number;
  readonly isAsleep: boolean;
  /** It is gone from the game, and only falls and sinks. */
  readonly isDead: boolean;
  readonly wounds: number;
}

export const WATER_LEVEL = -0.12;

const FLASH_MS = 200;

/** The light of a blow that landed so long ago. */
export const flashAt = (age: number): number => Math.max(0, 1 - age / FLASH_MS);

/** A body is stretched to its height only so far, or it would be a pole. */
export const shownHeight = ({ size, height }: { size: number; height: number }): number =>
  Math.min(height, size * 1.35);

export function figureOf(
  level: Level,
  creature: number,
  stance: Stance,
  place: Position,
  pose: Partial<Piece>,
): Figure {
  const { kind, size, height } = level.creatures[creature];
  const { isAsleep, wounds } = stance;
  const scale = (kind.guise?.scale ?? 1) / usualSize(kind);
  const piece = pieceAt(kind.name, place, {
    ...pose,
    guise: kind.guise,
    lift: kind.habitat === 'water' ? WATER_LEVEL : 0,
    scale: size * scale,
    heightScale: shownHeight({ size, height }) * scale,
  });
  return { ...piece, creature, whole: wholeOf(level, creature), size, isAsleep, isDead: false, wounds };
}
