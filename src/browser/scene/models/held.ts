import { pieceAt } from '../../../core/view/piece';
import type { View } from '../../../core/view/view';
import type { Kit } from '../kit';
import { CREATURE } from './lighting';

const LOWERED_DEPTH = 0.6;
const SWAY = { across: 0.008, down: 0.014 };

/** Places the weapon in hand, about the eye. It drops as far as the player has slumped. */
export function placeHeld(kit: Kit, { held, stride }: View, slump: number, motion: number): void {
  if (!held) return;
  const { model, clip, phase, lowered } = held;
  const swing = motion * Math.sin(Math.PI * stride);
  const lift = -LOWERED_DEPTH * Math.max(lowered, slump) ** 2 - SWAY.down * swing * swing;
  const at = { x: SWAY.across * swing * Math.cos(Math.PI * stride) * 2, y: 0 };
  const away = kit.quality.isPlain ? Number.POSITIVE_INFINITY : 0;
  kit.models.get(model)?.add(pieceAt(model, at, { clip, phase, lift }), away, CREATURE);
}
