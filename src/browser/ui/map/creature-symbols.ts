import { CREATURES, type Species } from '../../../core/content/creatures';
import type { Rgb } from '../../../core/sim/guise';
import type { Position } from '../../../core/view/sight';
import { circle } from '../circle';
import type { IconName } from '../icons';
import { cssOf } from './added-terrain';
import { INK, type Pen } from './pen';

export interface Body {
  /** The kind of the creature, or of the part. */
  readonly name: string;
  readonly size: number;
  readonly yaw: number;
  readonly isAsleep?: boolean;
  /** Of a pack's creature, in place of what its name implies. */
  readonly own?: Traits & { readonly icon: string; readonly tint?: Rgb };
}

type Traits = Pick<Species, 'rooted' | 'force' | 'harmless'>;

/** What picks a kind's symbol. */
export function markingOf({ name, guise, part, rooted, force, harmless }: Species): Pick<Body, 'name' | 'own'> {
  return guise && !part ? { name, own: { icon: guise.icon, tint: guise.tint, rooted, force, harmless } } : { name };
}

const KINDS = new Map<string, Species>(CREATURES.map((species) => [species.name, species]));
/** The parts that are not drawn as creatures in their own right. */
const PARTS: Record<string, (pen: Pen, colour: string) => void> = {
  coil(pen, colour) {
    pen.fill(colour, circle(0.3));
    pen.fill(INK.shadow, 'M0-.15L.13 0L0 .15L-.13 0z');
  },
  shoot(pen) {
    pen.token(INK.leaf, 'M-.42-.42h.84v.84h-.84z');
    pen.icon(INK.shadow, 'ivy', 0.6);
  },
  wisp: (pen) => pen.token(INK.wisp, circle(0.13)),
};

const LINKS: Record<string, readonly [colour: string | undefined, width: number]> = {
  coil: [undefined, 0.46],
  tentacle: [undefined, 0.14],
  wisp: [INK.wisp, 0.08],
};

/** The outline, and the edge of it that shows the facing. */
function shapeOf(kind: Traits | undefined, size: number): [outline: string, nose?: string] {
  const half = size / 2 - 0.08;
  if (kind?.rooted) {
    const cut = half * 0.55;
    return [`M${-cut} ${-half}H${cut}L${half} ${-cut}V${cut}L${cut} ${half}H${-cut}L${-half} ${cut}V${-cut}z`];
  }
  if (kind?.force === undefined) {
    const nose = 'M-.3-.3L0-.6L.3-.3';
    return [`${nose}A.42.42 0 1 1-.3-.3z`, nose];
  }
  const nose = `M${-half} ${0.3 - half}L0 ${-half - 0.14}L${half} ${0.3 - half}`;
  return [`${nose}V${half}H${-half}z`, nose];
}

export const colourOf = ({ name, own, isAsleep }: Pick<Body, 'name' | 'own' | 'isAsleep'>): string =>
  isAsleep ? INK.sleep : (own ?? KINDS.get(name))?.harmless ? INK.harmless : INK.blood;

/** A shield for a hunter, a drop for the rest that move, an octagon for what is rooted. The icon stays upright. */
export function creatureSymbol(pen: Pen, body: Body): void {
  const { name, own, size, yaw, isAsleep } = body;
  if (name in PARTS) {
    PARTS[name](pen, colourOf(body));
    return;
  }
  const [outline, nose] = shapeOf(own ?? KINDS.get(name), size);
  const paintShape = (): void => {
    pen.token(colourOf(body), outline);
    if (nose) pen.stroke(INK.bone, 0.1, nose);
  };
  pen.at(0, 0, paintShape, nose ? yaw : 0);
  pen.icon(INK.shadow, (own?.icon ?? name) as IconName, size * 0.62);
  // A badge tells it from the built-in kind whose icon it has.
  if (own) pen.at(0.16 - size / 2, size / 2 - 0.16, () => pen.token(cssOf(own.tint ?? 0xffffff), BADGE));
  if (isAsleep) pen.at(size / 2 - 0.14, 0.16 - size / 2, () => pen.token(INK.bone, ZED));
}

const BADGE = 'M0-.19L.19 0L0 .19L-.19 0z';
const ZED = 'M-.16-.17h.32v.09l-.19.17h.19v.09h-.32v-.09l.19-.17h-.19z';

/** The stretch of body from a part to the one that it hangs on, which lies at an offset from it. */
export function linkSymbol(pen: Pen, body: Body, to: Position): void {
  if (!(body.name in LINKS)) return;
  const [colour = colourOf(body), width] = LINKS[body.name];
  pen.line(INK.shadow, width + 0.1, to);
  pen.line(colour, width, to);
}
