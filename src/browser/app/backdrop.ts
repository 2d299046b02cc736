import TITLE_LEVEL from '../../../assets/title.yaml?raw';
import { parseLevel } from '../../core/formats/level-file';
import { Game } from '../../core/play/game';
import type { Act } from './projector';

const SWAY_MS = 6000;
const SWAY_DEGREES = 3;
/** The menu is on the left, so what the level faces is put on the right. */
const ASIDE_DEGREES = -9;
const PITCH_DEGREES = 8;

/** The hall behind the title. `motion` scales the drift of the view, from 0 to 1. */
export function createBackdrop(motion: () => number): Act {
  const { view, level } = new Game(parseLevel(TITLE_LEVEL).level);
  const { facing } = level.setting;
  view.foresight.depth = 'none';
  return {
    view,
    advance(now) {
      const sway = (rate: number): number => motion() * Math.sin((now * rate) / SWAY_MS);
      const gaze = {
        yaw: (facing * 90 + ASIDE_DEGREES + SWAY_DEGREES * sway(1) + 360) % 360,
        pitch: PITCH_DEGREES + sway(0.7),
      };
      return { gaze, cues: view.advance(now, facing) };
    },
  };
}
