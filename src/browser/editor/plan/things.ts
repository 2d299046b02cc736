import type { Catalogue } from '../../../core/editing/catalogue';
import { positionOf } from '../../../core/editing/finding';
import type { Plan } from '../../../core/editing/plan';
import { type Data, listed } from '../../../core/editing/text/data';
import {
  headingOf,
  isSet,
  kindOf,
  middle,
  type Stamp,
  sideOf,
  stationsOf,
  type Thing,
  tailOf,
} from '../../../core/editing/thing';
import { wiresOf } from '../../../core/editing/wiring';
import { USUAL_FACING } from '../../../core/formats/things/creature-keys';
import { DX, DY, degreesOf, opposite, reverse, toward } from '../../../core/sim/direction';
import { doorName } from '../../../core/view/fixtures';
import { between, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Wire } from '../../../core/view/wires';
import { routeSymbol, wireSymbol } from '../../ui/map/annotations';
import type { BodyOnMap } from '../../ui/map/bodies';
import type { Contents } from '../../ui/map/chart';
import { colourOf, markingOf } from '../../ui/map/creature-symbols';
import { dotsOn } from '../../ui/map/full/dots';
import { paintContents } from '../../ui/map/paint';
import { INK, type Pen } from '../../ui/map/pen';
import { PROP_SYMBOLS } from '../../ui/map/prop-symbols';
import { overlaps } from '../../ui/map/window';
import type { Sheet } from './sheet';
import { dressingSymbol } from './symbols';

/** A plan's things, in the form that the map's own painters take. */
export interface Figures {
  readonly props: Contents['props'][number][];
  readonly creatures: BodyOnMap[];
  /** Torches, props, and things of no known kind. */
  readonly dressing: (Position & { kind: string })[];
  readonly stations: Position[];
  readonly wires: readonly Wire[];
}

function bodiesOf(thing: Thing, catalogue: Catalogue): BodyOnMap[] {
  const species = catalogue.speciesOf(thing);
  if (!species) return [];
  const { asleep, facing } = thing.fields;
  const common = { isAsleep: asleep ? isSet(asleep) : species.stares, unseen: [], isRemembered: false };
  const cells = catalogue.takes(thing, 'tail') ? tailOf(thing) : [];
  const coils = cells.map((at, i) => {
    const [x, y] = cells[i - 1] ?? thing.at;
    return { ...common, name: 'coil', size: 1, yaw: 0, ...middle(at), link: { x: x - at[0], y: y - at[1] } };
  });
  const usual = cells.length > 0 ? reverse(toward(cells[0][0] - thing.at[0], cells[0][1] - thing.at[1])) : USUAL_FACING;
  const yaw = degreesOf(headingOf(facing) ?? usual);
  return [
    { ...common, ...markingOf(species), size: catalogue.sizeOf(thing), yaw, ...positionOf(thing, catalogue) },
    ...coils,
  ];
}

export function figuresOf(plan: Plan, catalogue: Catalogue): Figures {
  const { things } = plan;
  const figures: Figures = { props: [], creatures: [], dressing: [], stations: [], wires: wiresOf(plan, catalogue) };
  const worked = new Set<Data>(things.flatMap(({ fields }) => listed(fields.opens)));
  for (const thing of things) {
    const { id, locked, open, facing } = thing.fields;
    const [kind, side, { x, y }] = [kindOf(thing), sideOf(thing), positionOf(thing, catalogue)];
    const model = kind === 'door' ? doorName({ unwired: !worked.has(id) }, isSet(locked)) : kind;
    figures.stations.push(...stationsOf(thing).map((at) => middle(at)));
    if (catalogue.speciesOf(thing)) figures.creatures.push(...bodiesOf(thing, catalogue));
    else if (thing.list === 'things' && Object.hasOwn(PROP_SYMBOLS, model)) {
      const yaw = degreesOf(side === undefined ? (headingOf(facing) ?? 0) : opposite(side));
      figures.props.push({ model, x, y, yaw, phase: Number(isSet(open)) });
    } else {
      const [dx, dy] = side === undefined ? [0, 0] : [DX[side], DY[side]];
      figures.dressing.push({ kind: thing.list === 'things' ? '' : kind, x: x - dx * 0.1, y: y - dy * 0.1 });
    }
  }
  return figures;
}

/** A longer wire is a plain thread: its dashes would all be worked out, in view or not. */
const LONGEST_DASHED = 32;

function paintWire({ pen, window }: Pick<Sheet, 'pen' | 'window'>, wire: Wire): void {
  const { from, to, isJump } = wire;
  const span = distance(from, to);
  if (!overlaps(window, between(from, to, 0.5), span + 2)) return;
  const thread = (): void =>
    pen.line(`${isJump ? INK.wisp : INK.brass}80`, 0.035, { x: to.x - from.x, y: to.y - from.y });
  if (span <= LONGEST_DASHED) wireSymbol(pen, wire);
  else pen.at(from.x, from.y, thread);
}

export function paintFigures({ pen, window }: Pick<Sheet, 'pen' | 'window'>, figures: Figures): void {
  const shown = <Each extends Position & { size?: number }>(all: Each[]) =>
    all.filter((each) => overlaps(window, each, (each.size ?? 1) + 2));
  for (const wire of figures.wires) paintWire({ pen, window }, wire);
  routeSymbol(pen, shown(figures.stations));
  for (const { kind, x, y } of shown(figures.dressing)) pen.at(x, y, () => dressingSymbol(pen, kind), 0, 0.6);
  paintContents(pen, { props: shown(figures.props), creatures: shown(figures.creatures), marks: [] });
}

/** From far off. */
export function paintDots({ context, window, zoom }: Sheet, { props, creatures }: Figures): void {
  const dot = dotsOn(context, window, zoom);
  for (const prop of props) dot(INK.brass, prop, 0.55);
  for (const body of creatures) dot(colourOf(body), body, body.size - 0.1);
}

export const alone = (thing: Thing, catalogue: Catalogue): Figures =>
  figuresOf({ width: 0, rows: [], keys: {}, things: [thing] }, catalogue);

/** One thing, about the origin and within a cell. */
export function paintSample(pen: Pen, { list, fields }: Stamp, catalogue: Catalogue): void {
  const { props, creatures, dressing } = alone({ list, fields, at: [0, 0] }, catalogue);
  const centre = { x: 0, y: 0 };
  for (const { kind } of dressing) dressingSymbol(pen, kind);
  paintContents(pen, {
    props: props.map((prop) => ({ ...prop, ...centre, yaw: 0 })),
    creatures: creatures.slice(0, 1).map((body) => ({ ...body, ...centre, size: 1, isAsleep: false })),
    marks: [],
  });
}
