import { signal } from '@preact/signals';
import { Editor } from '../../src/browser/editor/editor';
import { LevelPainter } from '../../src/browser/editor/plan/level-painter';
import { paintMarks } from '../../src/browser/editor/plan/marks';
import { sheetOn } from '../../src/browser/editor/plan/sheet';
import { Hand } from '../../src/browser/editor/tools/hand';
import type { Shell } from '../../src/browser/ui/shell';
import { median, timed } from './figures';

/** The plan's size in a window of 1280×720. */
const [WIDTH, HEIGHT, REM] = [740, 640, 13];
const ROUNDS = 15;

/** An editor on a level, and a way to time one action up to its picture being on the canvas. */
function bench(text: string) {
  const editor = new Editor({ packs: { listings: signal([]) } } as unknown as Shell);
  const hand = new Hand(editor);
  const painter = new LevelPainter();
  const [under, over] = [0, 1].map(() => document.body.appendChild(document.createElement('canvas')));
  for (const { style } of [under, over]) Object.assign(style, { width: `${WIDTH}px`, height: `${HEIGHT}px` });
  editor.document.load(text);
  editor.viewport.resize(WIDTH / REM, HEIGHT / REM);
  if (!editor.document.file.value) throw new Error('the level must be sound');
  const time = (act: () => void): number =>
    timed(() => {
      act();
      const framing = editor.viewport.framing.value;
      if (!framing) throw new Error('the plan has no size');
      const [sheet, marks] = [sheetOn(under, framing), sheetOn(over, framing)];
      painter.paint(sheet, hand.shown.value, editor.catalogue);
      paintMarks(marks, hand);
      for (const { context } of [sheet, marks]) context.getImageData(0, 0, 1, 1);
    });
  const [x, y] = editor.cursor.value;

  return (round: number): Record<string, number> => {
    const point = (dx: number) => hand.point({ at: [x + dx, y + 1], side: 0 });
    const change = (act: () => void): number => {
      const before = editor.document.text.value;
      const ms = time(act);
      if (editor.document.text.value === before) throw new Error('an action changed nothing');
      return ms;
    };
    const click = (): void => {
      hand.press();
      hand.release();
    };
    const pan = time(() => editor.viewport.drag(round & 1 ? 0.4 : -0.4, 0));
    hand.dip({ glyph: ',' });
    point(0);
    hand.press();
    const stroke = time(() => point(1));
    const lift = change(() => hand.release());
    const undo = change(() => editor.document.undo());
    hand.choose('fill');
    const fill = change(click);
    time(() => editor.document.undo());
    hand.dip({ list: 'things', fields: { kind: 'crate' } });
    const place = change(click);
    time(() => editor.document.undo());
    return {
      'a frame of a pan': pan,
      'a cell of a stroke': stroke,
      'the end of a stroke': lift,
      'placing a thing': place,
      'filling all the floor': fill,
      undo,
    };
  };
}

/** For each action, its median time on each level. The levels take turns. */
function timeEditors(texts: string[]): [string, number[]][] {
  const levels = texts.map(bench);
  const rounds = Array.from({ length: ROUNDS }, (_, round) => levels.map((run) => run(round)));
  return Object.keys(rounds[0][0]).map((action) => [
    action,
    levels.map((_, level) => median(rounds.map((each) => each[level][action]))),
  ]);
}

Object.assign(window, { timeEditors });
