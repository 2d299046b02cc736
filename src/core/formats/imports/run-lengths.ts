import { InputError } from '../input-error';
import { MAX_DEPTH } from '../limits';
import { MAX_EXPANDED, overLimit } from './imported';

/** Expands run lengths, such as `3#2(-$)`, and keeps all that one file unpacks to within a limit. */
export class RunLengths {
  private left = MAX_EXPANDED;

  spend(characters: number, line: number): void {
    this.left -= characters;
    if (!(this.left >= 0)) throw overLimit(MAX_EXPANDED, 'cells and moves in one file', line);
  }

  expand(text: string, line: number): string {
    const open: { before: string; count: number }[] = [];
    let done = '';
    const repeated = (run: string, count: number): string => {
      this.spend(run.length * Math.max(0, count - 1), line);
      return run.repeat(count);
    };
    this.spend(text.length, line);
    for (const [, digits, run] of text.matchAll(/(\d+(?=\D|$))?([()]|(?<=\d)\D|[^\d()]+|(?<=\d)$)/g)) {
      const count = digits ? Number(digits) : 1;
      if (run === '' || (digits && run === ')')) throw new InputError('a run length has nothing to repeat', line);
      if (run === '(') {
        if (open.push({ before: done, count }) > MAX_DEPTH) throw overLimit(MAX_DEPTH, 'nested groups', line);
        done = '';
      } else if (run === ')') {
        const group = open.pop();
        if (!group) throw new InputError('a ")" closes no group', line);
        done = group.before + repeated(done, group.count);
      } else done += repeated(run, count);
    }
    if (open.length > 0) throw new InputError('a "(" is never closed', line);
    return done;
  }
}
