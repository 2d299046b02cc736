import { hasGpu, type Picture, QUALITIES } from '../scene/picture';
import type { Options } from '../storage/options';
import { Governor, LADDER } from './governor';

/** Says how to draw, from the options and, on auto quality, from how quickly frames come. */
export class PictureKeeper {
  private started?: Governor;

  constructor(public options: Options) {}

  get picture(): Picture {
    const { fieldOfView, brightness, quality } = this.options;
    return { fieldOfView, brightness, quality: quality === 'auto' ? this.governor.quality : QUALITIES[quality] };
  }

  /** Call with each frame. A browser that is driven by a program never adapts, so that its screenshots are stable. */
  count(now: number): void {
    if (this.options.quality === 'auto' && !navigator.webdriver) this.governor.count(now);
  }

  /** Made late, as asking about the GPU would hold up the title. */
  private get governor(): Governor {
    this.started ??= new Governor(LADDER.indexOf(hasGpu() ? QUALITIES.high : QUALITIES.medium));
    return this.started;
  }
}
