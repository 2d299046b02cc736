import { printCommands } from '../formats/commands';
import { readLevel } from '../formats/level-file';
import type { LevelData } from '../formats/print-level';
import { COMPASS } from '../sim/direction';
import type { Pack } from '../sim/pack';
import { stratumAt } from './depths';
import { Dice } from './dice';
import { openDoorways, widenDoorways } from './doorways';
import { Draft } from './draft';
import { mostOpenWay } from './first-view';
import { replayRoute } from './floor-proof';
import { Furnisher } from './furnisher';
import type { Effort } from './leg';
import { buildRooms } from './masonry';
import { nameFloor } from './names';
import { isLord, VAULT_KEY } from './obstacles/fittings';
import { removeObstacle } from './obstacles/obstacle';
import { planFloor, ROOMS_A_SIDE } from './plan';
import { divideIntoRegions } from './regions';
import { ROOM_HEIGHT, ROOM_WIDTH } from './room';
import { RANGE } from './room-proof';
import type { Templates } from './templates';

export const [MIN_SIZE, MAX_SIZE] = [5, 512];
const HEARTS = 5;
/** The times that one drawing is replayed and repaired, and that a floor is drawn. */
const [PASSES, DRAWINGS] = [8, 40];

export interface FloorRequest {
  readonly seed: string;
  /** From 1 to MAX_DEPTH. */
  readonly depth: number;
  /** Cells a side. Without it, 4×4 rooms. */
  readonly size?: number;
  /** What the player brings from the floor above. It changes neither the floor nor its solution. */
  readonly carrying?: { readonly hearts: number; readonly pack: Partial<Pack> };
}

/** Plain data, so a worker can post it. */
export interface Floor {
  /** In the shape of a level file, with its `solution`: for `readLevel` or `printLevel`. */
  readonly file: LevelData & { readonly solution: string };
  /** The names of what it was made from. */
  readonly templates: readonly string[];
  readonly rules: readonly string[];
  /** The turns that its searches played, over all drawings. */
  readonly steps: number;
}

export function generateFloor(request: FloorRequest, templates: Templates): Floor {
  const { seed, depth, size, carrying } = request;
  const dice = new Dice(`${seed}/${depth}/${size ?? ''}`);
  let steps = 0;
  for (let drawing = 0; drawing < DRAWINGS; drawing++) {
    const effort = { steps: 0 };
    const floor = draw(request, templates, dice, effort);
    steps += effort.steps;
    if (!floor) continue;
    const carried = carrying && { wounds: HEARTS - carrying.hearts, carries: { ...carrying.pack, sword: 1 } };
    return { ...floor, file: { ...floor.file, ...carried }, steps };
  }
  throw new Error(`no floor could be proved in ${DRAWINGS} drawings`);
}

function draw(
  { depth, size }: FloorRequest,
  templates: Templates,
  dice: Dice,
  effort: Effort,
): Omit<Floor, 'steps'> | undefined {
  const draft = new Draft(size ?? ROOMS_A_SIDE * ROOM_WIDTH + 1, size ?? ROOMS_A_SIDE * ROOM_HEIGHT + 1);
  const plan = planFloor(draft.grid.width, draft.grid.height, depth, dice);
  const { route, rooms, links } = plan;
  divideIntoRegions(plan, dice);
  const dealt = buildRooms(draft, rooms, templates, dice);
  if (!openDoorways(draft, plan, dice)) return undefined;
  const furnisher = new Furnisher(draft, plan, dice, effort);
  if (!furnisher.furnish()) return undefined;
  widenDoorways(draft, links, dice);

  const { obstacles } = furnisher;
  const name = size === MAX_SIZE ? 'The Underdeep' : nameFloor(depth, dice);
  for (let pass = 0; pass < PASSES; pass++) {
    const placed = [...obstacles.values()].flat();
    const things = [...links.flatMap(({ fitting }) => fitting ?? []), ...placed.flatMap((each) => each.things)];
    const file = { name, theme: stratumAt(depth), hearts: HEARTS, range: RANGE };
    const body = draft.cut(draft.box, route[0].entry, things);
    const culprits = replayRoute(readLevel({ ...file, ...body }).level, route, obstacles, effort);
    if (culprits.length === 0) {
      const solution = route.flatMap(({ moves }) => moves);
      const firstWay = solution.find((command) => 'direction' in command)?.direction ?? 0;
      const facing = COMPASS[mostOpenWay(draft, route[0], firstWay)];
      return {
        file: { ...file, facing, ...body, solution: printCommands(solution) },
        templates: dealt,
        rules: placed.map(({ rule }) => rule.name),
      };
    }
    for (const culprit of new Set(culprits)) {
      if (!culprit || isLord(culprit.rule) || culprit.rule === VAULT_KEY) return undefined;
      removeObstacle(draft, culprit);
      obstacles.set(culprit.room, obstacles.get(culprit.room)?.filter((each) => each !== culprit) ?? []);
    }
  }
}
