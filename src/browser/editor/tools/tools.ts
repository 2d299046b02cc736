import { resize, select, standCamera } from './arranging';
import { erase, fill, line, outline, paint, pick, rectangle } from './drawing';
import type { Begin } from './gesture';
import { wire } from './leading';

export interface Tool {
  readonly title: string;
  readonly key: string;
  readonly hint: string;
  /** It lays the brush. */
  readonly draws?: true;
  /** The pan tool has none: it moves the picture, not a cell. */
  readonly begin?: Begin;
}

const TABLE = {
  select: {
    title: 'Select and move',
    key: 'V',
    begin: select,
    hint: 'Drag a thing to move it, or drag out a selection and move that',
  },
  paint: {
    title: 'Paint',
    key: 'B',
    begin: paint,
    draws: true,
    hint: 'Press or drag to paint. The right button erases',
  },
  line: { title: 'Line', key: 'L', begin: line, draws: true, hint: 'Drag from end to end' },
  rectangle: { title: 'Rectangle', key: 'R', begin: rectangle, draws: true, hint: 'Drag from corner to corner' },
  outline: { title: 'Hollow rectangle', key: 'U', begin: outline, draws: true, hint: 'Drag from corner to corner' },
  fill: {
    title: 'Fill',
    key: 'F',
    begin: fill,
    draws: true,
    hint: 'Press to fill all the joined cells of one terrain',
  },
  erase: {
    title: 'Erase',
    key: 'E',
    begin: erase,
    hint: 'Takes away a thing, then a terrain, then the floor itself',
  },
  pick: { title: 'Pick', key: 'I', begin: pick, hint: 'Press a cell to paint with what is there' },
  wire: {
    title: 'Wire',
    key: 'W',
    begin: wire,
    hint: 'Drag a lever to its door, a teleporter to its end, a citizen to a station or a serpent along its tail',
  },
  camera: { title: 'Camera', key: 'C', begin: standCamera, hint: 'Press to stand the camera, and drag to aim it' },
  resize: { title: 'Resize', key: 'G', begin: resize, hint: 'Drag an edge or a corner of the map' },
  pan: { title: 'Pan', key: 'P', hint: 'Drag to pan. The middle button pans with any tool, and the wheel zooms' },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TABLE;
export const TOOLS: Record<ToolName, Tool> = TABLE;
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
