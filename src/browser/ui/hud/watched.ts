import { type Signal, signal } from '@preact/signals';

/** Plain data that is set every frame, and tells its readers only when it differs. */
export class Watched<Value> {
  private readonly signal: Signal<Value>;
  private json: string;

  constructor(value: Value) {
    this.signal = signal(value);
    this.json = JSON.stringify(value);
  }

  get value(): Value {
    return this.signal.value;
  }

  set value(value: Value) {
    const json = JSON.stringify(value);
    if (json === this.json) return;
    this.json = json;
    this.signal.value = value;
  }
}
