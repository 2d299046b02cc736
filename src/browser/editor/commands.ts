import { wholeOf } from '../../core/editing/shapes';
import { middle } from '../../core/editing/thing';
import { TURNS } from '../../core/editing/turning';
import { ZOOM_STEP } from '../ui/map/full/lens';
import { PLAY_KEYS } from '../ui/menus/leave';
import type { Command } from './command';
import { DESK_COMMANDS } from './desk-commands';
import { brushesOf, isSameBrush } from './palette/brushes';
import type { Hand } from './tools/hand';
import { copy, cutOut, paste, remove, turn } from './tools/selection';
import { TOOL_NAMES, TOOLS, type ToolName } from './tools/tools';

function nextBrush(hand: Hand, way: number): void {
  const brushes = brushesOf(hand.editor.catalogue).flatMap(({ swatches }) => swatches.map(({ brush }) => brush));
  hand.dip(
    brushes.at((brushes.findIndex((brush) => isSameBrush(brush, hand.brush.value)) + way) % brushes.length) ??
      brushes[0],
  );
}

function nextProblem({ editor }: Hand): void {
  const cells = editor.document.problems.value.flatMap(({ at }) => (at ? [at] : []));
  const next = cells[(cells.findLastIndex((at) => `${at}` === `${editor.focus.value}`) + 1) % cells.length];
  editor.tab.value = 'Problems';
  if (next) editor.jumpTo(next);
}

const zoom = ({ editor }: Hand, factor: number): void => editor.viewport.zoomBy(factor, middle(editor.cursor.value));

const toolCommand = (name: ToolName): Command => ({
  title: TOOLS[name].title,
  keys: [TOOLS[name].key],
  icon: name,
  run: (hand) => hand.choose(name),
  isOn: ({ tool }) => tool.value === name,
});

export const TOOL_COMMANDS = Object.fromEntries(TOOL_NAMES.map((name) => [name, toolCommand(name)])) as Record<
  ToolName,
  Command
>;

export const EDIT_COMMANDS = {
  undo: {
    title: 'Undo',
    keys: ['Ctrl+Z'],
    icon: 'undo',
    run: ({ editor }) => editor.document.undo(),
    isDisabled: ({ editor }) => !editor.document.canUndo.value,
  },
  redo: {
    title: 'Redo',
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    icon: 'redo',
    run: ({ editor }) => editor.document.redo(),
    isDisabled: ({ editor }) => !editor.document.canRedo.value,
  },
  cut: { title: 'Cut', keys: ['Ctrl+X'], icon: 'cut', run: cutOut },
  copy: { title: 'Copy', keys: ['Ctrl+C'], icon: 'copy', run: copy },
  paste: { title: 'Paste', keys: ['Ctrl+V'], icon: 'paste', run: paste, isDisabled: ({ clip }) => !clip.value },
  remove: { title: 'Delete', keys: ['Delete', 'Backspace'], icon: 'remove', run: remove },
  selectAll: {
    title: 'Select all',
    keys: ['Ctrl+A'],
    run(hand) {
      hand.choose('select');
      hand.editor.selection.value = wholeOf(hand.editor.plan);
    },
  },
  turn: { title: 'Turn clockwise', keys: ['T'], icon: 'turn', run: (hand) => turn(hand, TURNS.clockwise) },
  turnBack: { title: 'Turn the other way', keys: ['Shift+T'], run: (hand) => turn(hand, TURNS.anticlockwise) },
  mirror: { title: 'Mirror left to right', keys: ['Y'], icon: 'mirror', run: (hand) => turn(hand, TURNS.leftToRight) },
  flip: {
    title: 'Mirror top to bottom',
    keys: ['Shift+Y'],
    icon: 'flip',
    run: (hand) => turn(hand, TURNS.topToBottom),
  },
  nextBrush: { title: 'Next in the palette', keys: [']', 'X'], run: (hand) => nextBrush(hand, 1) },
  lastBrush: { title: 'Previous in the palette', keys: ['[', 'Shift+X'], run: (hand) => nextBrush(hand, -1) },
  nextProblem: { title: 'Next problem', keys: ['N'], run: nextProblem },
} satisfies Record<string, Command>;

export const VIEW_COMMANDS = {
  playFromHere: {
    title: 'Play from the camera',
    keys: [PLAY_KEYS.here],
    icon: 'camera',
    run: ({ editor }) => editor.playFromHere(),
  },
  playFromStart: {
    title: 'Play from the start',
    keys: [PLAY_KEYS.start],
    icon: 'play',
    run: ({ editor }) => editor.playFromStart(),
  },
  zoomIn: { title: 'Zoom in', keys: ['Z', 'PageUp'], icon: 'more', run: (hand) => zoom(hand, ZOOM_STEP) },
  zoomOut: { title: 'Zoom out', keys: ['Shift+Z', 'PageDown'], icon: 'less', run: (hand) => zoom(hand, 1 / ZOOM_STEP) },
  showWhole: {
    title: 'Show the whole map',
    keys: ['Home'],
    icon: 'whole',
    run: ({ editor }) => editor.viewport.showWhole(),
  },
  turnCameraLeft: {
    title: 'Turn the camera left',
    keys: ['A'],
    icon: 'left',
    run: ({ editor }) => editor.camera.turn(-1),
  },
  turnCameraRight: {
    title: 'Turn the camera right',
    keys: ['D'],
    icon: 'right',
    run: ({ editor }) => editor.camera.turn(1),
  },
  follow: {
    title: 'Follow the marked cell',
    keys: ['Shift+C'],
    run({ editor: { camera, focus } }) {
      camera.isFollowing.value = !camera.isFollowing.value;
      camera.follow(focus.value);
    },
    isOn: ({ editor }) => editor.camera.isFollowing.value,
  },
  help: {
    title: 'Keys',
    keys: ['F1', 'H'],
    icon: 'help',
    run({ editor }) {
      editor.isHelpOpen.value = true;
    },
  },
} satisfies Record<string, Command>;

const TABLE = { ...TOOL_COMMANDS, ...EDIT_COMMANDS, ...VIEW_COMMANDS, ...DESK_COMMANDS };
export type CommandName = keyof typeof TABLE;
export const COMMANDS: Record<CommandName, Command> = TABLE;
