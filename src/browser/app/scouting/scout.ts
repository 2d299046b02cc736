import type { TerrainPack } from '../../../core/content/terrain-pack';
import type { Game } from '../../../core/play/game';
import { type Errand, needsScout, type Report, type Scout } from '../../../core/view/foresight/scout';
import type { Reply, Request } from './messages';

/** One worker serves the page, so that those of earlier games do not pile up. */
let current: { worker: Worker; owner: WorkerScout } | undefined;

class WorkerScout implements Scout {
  private serial = 0;
  private hear?: (report: Report) => void;

  constructor(
    private readonly game: Game,
    private readonly text: string,
    private readonly packs?: readonly TerrainPack[],
  ) {}

  send(errand: Errand, hear: (report: Report) => void): void {
    this.hear = hear;
    const request = { ...errand, serial: ++this.serial };
    if (current?.owner === this) current.worker.postMessage(request satisfies Request);
    else this.start(request);
  }

  /** The game makes its own trials again, from where the worker stopped. */
  dismiss(): void {
    current?.worker.terminate();
    current = undefined;
    this.game.view.foresight.employ();
  }

  private start(request: Request): void {
    current?.owner.dismiss();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    current = { worker, owner: this };
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (current?.worker === worker && data.serial === this.serial) this.hear?.(data);
    });
    worker.addEventListener('error', () => current?.worker === worker && this.dismiss());
    const start = { text: this.text, packs: this.packs, words: this.game.state.words };
    worker.postMessage({ ...request, delta: new Int32Array(), start } satisfies Request);
  }
}

/** Call as a game comes on show. If its level is heavy, its foresight's trials are then made in a worker. */
export function scoutFor(game: Game, text: string, packs?: readonly TerrainPack[]): void {
  if (needsScout(game.level)) game.view.foresight.employ(new WorkerScout(game, text, packs));
  else current?.owner.dismiss();
}
