import { describeError, InputError, printable } from '../../core/formats/input-error';

export const EXIT = { fine: 0, failed: 1, badInput: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export interface Streams {
  out(text: string): void;
  err(text: string): void;
}

/** All output passes through here, so no control character from a file, or from its name, gets out. */
export class Terminal {
  constructor(private readonly streams: Streams) {}

  say(line: string): void {
    this.streams.out(`${printable(line)}\n`);
  }

  warn(line: string): void {
    this.streams.err(`${printable(line)}\n`);
  }

  /** Reports bad input from a file or an option. Any other error is a bug, and goes on up. */
  refuse(source: string, error: unknown): ExitStatus {
    if (!(error instanceof InputError)) throw error;
    this.warn(describeError(source, error));
    return EXIT.badInput;
  }
}
