import { signal } from '@preact/signals';
import type { Order, Survey } from './survey-worker';

/** Works out the overlays in a worker, as a large level's would hold up the page. The last stay until the next come. */
export class Surveyor {
  readonly survey = signal<Survey>({});
  private worker?: Worker;
  private wanted?: Order;
  private underWay?: Order;

  constructor(private readonly onFailure: () => void) {}

  /** Without an order, there is nothing to show. */
  order(wanted?: Order): void {
    this.wanted = wanted;
    if (!wanted) this.survey.value = {};
    else if (!this.underWay) {
      this.underWay = wanted;
      this.worker ??= this.start();
      this.worker.postMessage(wanted);
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./survey-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Survey>) => {
      const isLatest = this.underWay === this.wanted;
      this.underWay = undefined;
      if (isLatest) this.survey.value = data;
      else this.order(this.wanted);
    });
    worker.addEventListener('error', () => {
      worker.terminate();
      this.worker = this.underWay = undefined;
      this.order();
      this.onFailure();
    });
    return worker;
  }
}
