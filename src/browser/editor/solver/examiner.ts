import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Command } from '../../../core/sim/command';
import { isCleanWin } from '../../../core/solver/replay';
import type { LevelDocument } from '../document';
import { EFFORTS, type Reply, type Report, type Request } from './messages';

/** An author who is still drawing or typing is not searched for. */
const PAUSE_MS = 300;

/** Keeps a worker at the level's tests and its proof. */
export class Examiner {
  /** Only ever of the text as it stands. */
  readonly report = signal<Report>({});
  /** The last results, which stay on show while the next are on their way. */
  readonly checks = signal<Report['checks']>(undefined);
  readonly win = computed(() => (this.report.value.proof?.status === 'won' ? this.report.value.proof : undefined));
  readonly isSolutionStale = computed(() => {
    const solution = this.checks.value?.solution;
    return solution !== undefined && !isCleanWin(solution);
  });
  /** A win, unless the stored solution is as good. */
  readonly betterWin = computed(() => {
    const [win, stored] = [this.win.value, this.checks.value?.solution];
    return win && (!stored || this.isSolutionStale.value || win.moves.length < stored.turns) ? win : undefined;
  });
  private worker?: Worker;
  private serial = 0;
  private wasStopped = false;
  private timer?: ReturnType<typeof setTimeout>;
  private lead?: readonly Command[];

  constructor(private readonly document: LevelDocument) {
    document.loads.subscribe(() => {
      this.checks.value = undefined;
    });
    effect(() => {
      // Two drafts may have one text.
      document.loads.value;
      document.file.value;
      untracked(() => this.restart());
    });
  }

  /** What searching longer would take; nothing if it could tell no more. */
  get nextEffort(): (typeof EFFORTS)[number] | undefined {
    const { proof, effort = 0, isDone } = this.report.value;
    const isSettled = proof?.status === 'unwinnable' || (proof?.status === 'won' && proof.optimal);
    return isDone && !isSettled ? EFFORTS[this.wasStopped ? effort : effort + 1] : undefined;
  }

  searchLonger(): void {
    const { effort = 0, proof, bot } = this.report.value;
    const next = this.wasStopped ? effort : effort + 1;
    this.report.value = { effort: next, bot, proof: proof?.status === 'won' ? proof : undefined };
    this.ask(next);
  }

  stop(): void {
    this.cancel();
    this.wasStopped = true;
    const { proof = { status: 'unknown', lacked: 'time' }, ...rest } = this.report.value;
    this.report.value = { ...rest, proof, isDone: true };
  }

  /** A win by hand proves a level that is too hard for the search. */
  follow(lead: readonly Command[]): void {
    this.lead = lead;
    this.restart();
  }

  private restart(): void {
    this.cancel();
    this.report.value = {};
    this.timer = setTimeout(() => this.ask(0), PAUSE_MS);
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.worker?.postMessage({ serial: ++this.serial } satisfies Request);
  }

  private ask(effort: number): void {
    this.wasStopped = false;
    const packs = this.document.file.value?.packs;
    if (!packs) return;
    this.worker ??= this.start();
    const text = this.document.text.value;
    this.worker.postMessage({ serial: ++this.serial, text, packs, effort, lead: this.lead } satisfies Request);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data: { serial, report } }: MessageEvent<Reply>) => {
      if (serial !== this.serial) return;
      batch(() => {
        this.report.value = { ...this.report.value, ...report };
        if (report.checks) this.checks.value = report.checks;
      });
    });
    worker.addEventListener('error', () => {
      worker.terminate();
      this.worker = undefined;
      this.stop();
      this.report.value = { ...this.report.value, hasFailed: true };
    });
    return worker;
  }
}
