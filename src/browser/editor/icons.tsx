import undo from 'game-icon:anticlockwise-rotation';
import select from 'game-icon:arrow-cursor';
import erase from 'game-icon:broom';
import redo from 'game-icon:clockwise-rotation';
import leave from 'game-icon:exit-door';
import whole from 'game-icon:expand';
import camera from 'game-icon:eye-target';
import pick from 'game-icon:eyedropper';
import pan from 'game-icon:hand';
import help from 'game-icon:help';
import wire from 'game-icon:jack-plug';
import paint from 'game-icon:large-paint-brush';
import fill from 'game-icon:paint-bucket';
import copy from 'game-icon:papers';
import play from 'game-icon:play-button';
import resize from 'game-icon:resize';
import cut from 'game-icon:scissors';
import paste from 'game-icon:stamper';
import remove from 'game-icon:trash-can';
import { Outline } from '../ui/icons';

/** The plainest shapes are drawn here. */
export const TOOL_ICONS = {
  undo,
  redo,
  select,
  erase,
  leave,
  whole,
  camera,
  pick,
  pan,
  help,
  wire,
  paint,
  fill,
  copy,
  play,
  resize,
  cut,
  paste,
  remove,
  line: 'M40 424L424 40l48 48L88 472z',
  rectangle: 'M48 96h416v320H48z',
  outline: 'M48 96h416v320H48zm56 56v208h304V152z',
  turn: 'M48 464V240h224v224zM176 72h96a144 144 0 0 1 144 144v24h72L388 368L288 240h72v-24a88 88 0 0 0-88-88h-96z',
  mirror: 'M224 80v352H32zM288 80v352h192z',
  flip: 'M80 224h352V32zM80 288h352v192z',
  left: 'M352 64v384L128 256z',
  right: 'M160 64v384l224-192z',
  more: 'M224 80h64v144h144v64H288v144h-64V288H80v-64h144z',
  less: 'M80 224h352v64H80z',
};

export const ToolIcon = ({ name }: { name: keyof typeof TOOL_ICONS }) => <Outline path={TOOL_ICONS[name]} />;
