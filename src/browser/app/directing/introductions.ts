import { computed, signal } from '@preact/signals';
import { namesOf } from '../../../core/content/terrain-pack';
import { withMet } from '../../storage/progress';
import { newKindsInView } from '../../ui/hud/sightings';
import type { Profile } from '../profile';
import type { Session } from '../session';
import type { Launcher } from './launcher';

/** Introduces each kind of creature when it is first seen. */
export class Introductions {
  private readonly metOnVisit = signal<readonly string[]>([]);
  readonly met = computed(() => [...this.profile.progress.value.met, ...this.metOnVisit.value]);

  constructor(
    private readonly profile: Profile,
    private readonly launcher: Launcher,
  ) {}

  follow({ game, readings }: Session, yaw: number): void {
    const kinds = newKindsInView(game, yaw, this.met.value);
    if (kinds.length === 0) return;
    readings.strangers.value = [...readings.strangers.value, ...kinds];
    this.metOnVisit.value = [...this.metOnVisit.value, ...kinds.map((kind) => namesOf(kind).name)];
    const builtIn = kinds.flatMap(({ name, guise }) => (guise ? [] : name));
    if (!this.launcher.isVisiting) this.profile.record((progress) => withMet(progress, builtIn));
  }
}
