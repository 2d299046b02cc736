import { effect, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Soundscape } from '../audio/soundscape';
import type { Input } from '../input/input';
import { bindingsWith } from '../input/rebinding';
import type { Profile } from './profile';
import type { Projector } from './projector';
import type { Session } from './session';

interface Followers {
  readonly profile: Profile;
  readonly sound: Soundscape;
  readonly input: Input;
  readonly projector: Projector;
  readonly session: ReadonlySignal<Session | undefined>;
  readonly layoutChanges: Signal<number>;
}

/** Hands each option to the part that obeys it, now and whenever it changes. */
export function followOptions({ profile, sound, input, projector, session, layoutChanges }: Followers): void {
  profile.options.subscribe((options) => {
    const { volume: master, musicVolume: music, effectsVolume: effects, ambienceVolume: ambience } = options;
    sound.setVolumes({ master, music, effects, ambience });
    projector.configure(options);
    input.keys = bindingsWith(options.bindings);
    layoutChanges.value++;
    document.documentElement.style.setProperty('--interface-scale', String(options.interfaceScale));
  });
  effect(() => {
    session.value?.configure(profile.options.value);
    // This runs as well when the map opens or closes, which changes who has the pointer.
    input.syncPointer();
  });
}
