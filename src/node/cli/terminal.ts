import { describeError, InputError, printable } from '../../core/formats/input-error';

export const EXIT = { fine: 0, failed: 1, badInput: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
/** How a command hands over its status, since Commander drops what an action returns. */
export type Exit = (status: ExitStatus) => void;

const ERASE_LINE = '\r\x1b[K';

export interface Streams {
  out(text: string): void;
  err(text: string): void;
  /** The width of standard error, if a person is watching it. */
  columns?: number;
}

/** All output passes through here, so no control character from a file, or from its name, gets out. */
export class Terminal {
  private isShowingProgress = false;

  constructor(private readonly streams: Streams) {}

  say(line: string): void {
    this.clearProgress();
    this.streams.out(`${printable(line)}\n`);
  }

  /** Tabs are kept, and every line break becomes the usual one. */
  sayFile(text: string): void {
    const lines = text.replace(/(\r\n?|\n)$/, '').split(/\r\n?|\n/);
    this.streams.out(lines.map((line) => `${line.split('\t').map(printable).join('\t')}\n`).join(''));
  }

  warn(line: string): void {
    this.clearProgress();
    this.streams.err(`${printable(line)}\n`);
  }

  /** A line that the next one replaces. It is cut short, since one that wrapped could not be erased. */
  progress(line: string): void {
    const { columns } = this.streams;
    if (!columns) return;
    this.streams.err(ERASE_LINE + printable(line).slice(0, columns - 1));
    this.isShowingProgress = true;
  }

  private clearProgress(): void {
    if (this.isShowingProgress) this.streams.err(ERASE_LINE);
    this.isShowingProgress = false;
  }

  /** Reports bad input from a file or an option. Any other error is a bug, and goes on up. */
  refuse(source: string, error: unknown): ExitStatus {
    if (!(error instanceof InputError)) throw error;
    this.warn(describeError(source, error));
    return EXIT.badInput;
  }
}
