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
} as const;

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
