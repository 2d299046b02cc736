import type { Position } from '../../../core/view/sight';
import { ICON_BOX, ICONS, type IconName } from '../icons';

export const INK = {
  joint: '#372e27',
  floor: '#6d6051',
  otherFloor: '#5e5245',
  rim: '#c4ad84',
  shadow: '#0a0706',
  bone: '#f6ecd6',
  brass: '#f0bd5e',
  wood: '#b9823f',
  iron: '#c3d2dc',
  blood: '#d8362b',
  intent: '#7fe3f2',
  bonk: '#ffe14d',
  exit: '#7be0a0',
  fire: '#ffab47',
  leaf: '#6fae45',
  wisp: '#d3b4ff',
  sleep: '#9a7f8c',
  paper: '#ecd9a8',
  harmless: '#8fb8a8',
} as const;

/** Browsers will not set type as small as a cell's unit, so it is set at this size and scaled. */
const FONT_PIXELS = 20;
export const HANDWRITING = `italic 500 ${FONT_PIXELS}px "EB Garamond"`;

const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** Draws SVG path data on a canvas, in cells. */
export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** Draws about a point, turned clockwise by some degrees. */
  at(x: number, y: number, draw: () => void, yaw = 0, scale = 1): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate((yaw * Math.PI) / 180);
    context.scale(scale, scale);
    draw();
    context.restore();
  }

  /** A rectangle centred on the origin. */
  box(colour: string, width: number, height = width): void {
    this.context.fillStyle = colour;
    this.context.fillRect(-width / 2, -height / 2, width, height);
  }

  fill(colour: string, outline: string): void {
    this.context.fillStyle = colour;
    this.context.fill(pathOf(outline));
  }

  stroke(colour: string, width: number, outline: string): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(pathOf(outline));
  }

  /** From the origin. Its ends move, so it is not kept as a path. */
  line(colour: string, width: number, { x, y }: Position): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    context.moveTo(0, 0);
    context.lineTo(x, y);
    context.stroke();
  }

  /** From the origin, drawn toward a bend. */
  curve(colour: string, width: number, bend: Position, to: Position, dashes: number[] = []): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.beginPath();
    context.moveTo(0, 0);
    context.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
    context.stroke();
    context.setLineDash([]);
  }

  /** Centred on the origin, with a dark edge. */
  write(colour: string, size: number, text: string, font = `700 ${FONT_PIXELS}px Cinzel`): void {
    const { context } = this;
    const paint = (): void => {
      Object.assign(context, {
        font: `${font}, serif`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      Object.assign(context, { fillStyle: colour, strokeStyle: INK.shadow, lineWidth: 6, lineJoin: 'round' });
      context.strokeText(text, 0, 0);
      context.fillText(text, 0, 0);
    };
    this.at(0, 0, paint, 0, size / FONT_PIXELS);
  }

  /** `amount` runs from 0, solid, to 1, gone. */
  faded(amount: number, draw: () => void): void {
    this.at(0, 0, () => {
      this.context.globalAlpha = 1 - amount;
      draw();
    });
  }

  /** Draws with every turn so far taken back. */
  upright(draw: () => void): void {
    const { a, b } = this.context.getTransform();
    this.at(0, 0, draw, (-Math.atan2(b, a) * 180) / Math.PI);
  }

  /** A shape with a dark edge, which stands out on any ground. */
  token(colour: string, outline: string): void {
    this.context.lineJoin = 'round';
    this.stroke(INK.shadow, 0.12, outline);
    this.fill(colour, outline);
  }

  icon(colour: string, name: IconName, size: number): void {
    this.at(-size / 2, -size / 2, () => this.fill(colour, ICONS[name]), 0, size / ICON_BOX);
  }
}
