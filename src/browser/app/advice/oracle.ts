import type { TerrainPack } from '../../../core/content/terrain-pack';
import type { Guidance } from '../../../core/play/guidance';
import type { Question, Reply, Request } from './messages';

/** Answers one question at a time, about one level. A question that is overtaken gets no answer. */
export interface Oracle {
  ask(question: Question, hear: (guidance: Guidance) => void): void;
  cancel(): void;
}

/** One worker serves the page, so that those of earlier levels do not pile up. */
let current: { worker: Worker; owner: WorkerOracle } | undefined;

export class WorkerOracle implements Oracle {
  private serial = 0;
  private hear?: (guidance: Guidance) => void;

  constructor(
    private readonly text: string,
    private readonly packs?: readonly TerrainPack[],
  ) {}

  ask(question: Question, hear: (guidance: Guidance) => void): void {
    this.hear = hear;
    const text = current?.owner === this ? undefined : this.text;
    if (text !== undefined) this.start();
    const packs = text === undefined ? undefined : this.packs;
    current?.worker.postMessage({ serial: ++this.serial, text, packs, question } satisfies Request);
  }

  cancel(): void {
    if (this.hear && current?.owner === this) current.worker.postMessage({ serial: ++this.serial } satisfies Request);
    this.hear = undefined;
  }

  private start(): void {
    current?.worker.terminate();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    current = { worker, owner: this };
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.serial === this.serial) this.answer(data.guidance);
    });
    worker.addEventListener('error', () => {
      worker.terminate();
      current = undefined;
      this.answer({ status: 'unknown' });
    });
  }

  private answer(guidance: Guidance): void {
    const { hear } = this;
    this.hear = undefined;
    hear?.(guidance);
  }
}
