import { MUSIC_PARTS, type MusicPart, musicSound, type ScoredTheme } from '../../core/content/music';
import { Deck } from './deck';
import { takesOf } from './library';

export type Heat = 'calm' | 'hunted' | 'cornered';

/** One baked phrase, which starts with its bar. */
export interface Phrase {
  readonly part: MusicPart;
  readonly take: number;
  readonly gain: number;
  /** At a half, it is an octave lower and lasts two bars, so it stays in key and in time. */
  readonly rate: number;
}

type Bars = Generator<Phrase[], void>;

/** A character for each bar: `c` calls, `a` answers, a capital does so slowly, and `e` echoes the bar before. */
const VERSES = ['.c.a..', '.cc.a.', '.C..a.', '.ce.c.a.', '....', '.c.c.A..', 'ca..ca', '.c..ae', 'C.A...', '.cac.a..'];
const UNACCOMPANIED = 0.25;
const SILENT_BARS = { least: 4, most: 10 };

/** Who plays in four bars of a chase. The first is how one begins. A `call` brings its answer, a `pulse` its fill. */
const LINES: Record<Exclude<Heat, 'calm'>, readonly (readonly MusicPart[])[]> = {
  hunted: [
    ['pulse', 'bass'],
    ['pulse'],
    ['bass', 'pad'],
    ['pulse', 'bass', 'call'],
    ['pulse', 'pad'],
    ['bass', 'call'],
    ['pulse', 'call', 'pad'],
  ],
  cornered: [
    ['pulse', 'bass', 'alarm'],
    ['pulse', 'alarm'],
    ['bass', 'alarm', 'pad'],
    ['pulse', 'bass', 'alarm', 'pad'],
    ['pulse', 'bass', 'call', 'pad'],
  ],
};
/** A player may think for minutes with a hunter at hand, so the chase draws breath after this many lines. */
const LINES_TO_A_LULL = { least: 4, most: 8 };
const LULL_BARS = { least: 2, most: 4 };

/** Writes a theme's music a bar at a time, for ever. The same draws give the same music. */
export class Composer {
  private readonly decks = new Map<MusicPart, Deck>();
  /** A verse that a chase breaks off goes on after it. */
  private readonly calm = this.verses();
  private bars = this.calm;
  private heat: Heat = 'calm';

  constructor(
    theme: ScoredTheme,
    private readonly random: () => number,
  ) {
    for (const part of MUSIC_PARTS) this.decks.set(part, new Deck(takesOf(musicSound(part, theme)).length, random));
  }

  nextBar(heat: Heat): Phrase[] {
    if (heat !== this.heat) this.bars = heat === 'calm' ? this.calm : this.chase(LINES[heat]);
    this.heat = heat;
    return this.bars.next().value ?? [];
  }

  private *verses(): Bars {
    const forms = new Deck(VERSES.length, this.random);
    for (;;) {
      const form = VERSES[forms.draw()];
      const hasPad = !/\w/.test(form) || this.random() > UNACCOMPANIED;
      let melody: Phrase[] = [];
      for (const [bar, mark] of [...form].entries()) {
        melody = mark === 'e' ? melody.map((phrase) => ({ ...phrase, gain: 0.35 })) : this.melodyFor(mark);
        yield hasPad && bar % 2 === 0 ? [this.phrase('pad'), ...melody] : melody;
      }
      yield* this.rest(SILENT_BARS);
    }
  }

  private melodyFor(mark: string): Phrase[] {
    if (mark === '.') return [];
    return [{ ...this.phrase(/c/i.test(mark) ? 'call' : 'answer'), rate: /[CA]/.test(mark) ? 0.5 : 1 }];
  }

  private *chase(lines: (typeof LINES)['hunted']): Bars {
    const deck = new Deck(lines.length, this.random);
    yield* this.line(lines[0]);
    for (;;) {
      for (let left = this.between(LINES_TO_A_LULL); left > 0; left--) yield* this.line(lines[deck.draw()]);
      yield* this.line(['pad']);
      yield* this.rest(LULL_BARS);
    }
  }

  private *line(parts: readonly MusicPart[]): Bars {
    for (let bar = 0; bar < 4; bar++) {
      const playing = parts.flatMap((part): MusicPart | [] => {
        if (part === 'call') return bar === 3 ? [] : bar === 2 ? 'answer' : part;
        if (part === 'pad') return bar % 2 === 0 ? part : [];
        return part === 'pulse' && bar === 3 ? 'fill' : part;
      });
      yield playing.map((part) => this.phrase(part));
    }
  }

  private *rest(bars: typeof SILENT_BARS): Bars {
    for (let left = this.between(bars); left > 0; left--) yield [];
  }

  private phrase(part: MusicPart): Phrase {
    return { part, take: this.decks.get(part)?.draw() ?? 0, gain: 0.8 + 0.2 * this.random(), rate: 1 };
  }

  private between({ least, most }: typeof SILENT_BARS): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }
}
