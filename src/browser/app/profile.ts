import { computed, signal } from '@preact/signals';
import { DEFAULT_DEGREES_PER_PIXEL } from '../../core/control/settings';
import type { Archive } from '../../core/formats/saves/archive';
import { DEFAULT_STEP_MS } from '../../core/view/view';
import { USUAL_PICTURE } from '../scene/picture';
import { CHOSEN_OPTIONS, type Options } from '../storage/options';
import { merged, PROGRESS, type Progress } from '../storage/progress';
import { recordIn, Shelf, type Trouble } from '../storage/shelf';
import type { PlayerProfile } from '../ui/shell';

/** The player's options and progress, kept in the browser where it allows. */
export class Profile implements PlayerProfile {
  readonly trouble = signal<Trouble | undefined>(undefined);
  private readonly shelf = new Shelf(
    () => localStorage,
    (trouble) => {
      this.trouble.value = trouble;
    },
  );
  private readonly chosen = signal(this.shelf.read(CHOSEN_OPTIONS));
  private readonly prefersStillness = signal(false);
  readonly progress = signal(this.shelf.read(PROGRESS));
  readonly options = computed<Options>(() => ({
    alwaysFreelook: false,
    degreesPerPixel: DEFAULT_DEGREES_PER_PIXEL,
    invertsLook: false,
    fieldOfView: USUAL_PICTURE.fieldOfView,
    brightness: USUAL_PICTURE.brightness,
    quality: 'auto',
    interfaceScale: 1,
    bindings: {},
    captions: false,
    musicVolume: 1,
    effectsVolume: 1,
    ambienceVolume: 1,
    stepMs: DEFAULT_STEP_MS,
    motion: this.prefersStillness.value ? 0 : 1,
    volume: 0.8,
    cornerMap: true,
    marks: 'all',
    tellsDeadEnds: true,
    ...this.chosen.value,
  }));

  constructor() {
    const preference = matchMedia('(prefers-reduced-motion: reduce)');
    const follow = (): void => {
      this.prefersStillness.value = preference.matches;
    };
    preference.addEventListener('change', follow);
    follow();
  }

  choose(options: Partial<Options>): void {
    this.chosen.value = this.shelf.update(CHOSEN_OPTIONS, (chosen) => ({ ...chosen, ...options }));
  }

  forget(names: readonly (keyof Options)[]): void {
    this.chosen.value = this.shelf.update(CHOSEN_OPTIONS, (chosen) =>
      Object.fromEntries(Object.entries(chosen).filter(([name]) => !names.includes(name as keyof Options))),
    );
  }

  record(change: (progress: Progress) => Progress): void {
    this.progress.value = this.shelf.update(PROGRESS, change);
  }

  get hasUnsaved(): boolean {
    return this.shelf.hasUnsaved;
  }

  export(): Omit<Archive, 'saves'> {
    return this.shelf.export();
  }

  /** Returns the names of the records that could not be read. */
  import(archive: Archive): string[] {
    const [options, progress] = [recordIn(archive, CHOSEN_OPTIONS), recordIn(archive, PROGRESS)];
    if (options) this.choose(options);
    if (progress) this.record((ours) => merged(ours, progress));
    return [...(options ? [] : [CHOSEN_OPTIONS.name]), ...(progress ? [] : [PROGRESS.name])];
  }
}
