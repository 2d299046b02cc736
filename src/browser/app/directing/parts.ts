import type { Soundscape } from '../../audio/soundscape';
import type { Input } from '../../input/input';
import type { Profile } from '../profile';
import type { Projector } from '../projector';
import type { Saves } from '../saves';
import type { Opener } from '../sharing/opener';
import type { Scenes } from './scenes';

/** What lasts as long as the page does. */
export interface Parts {
  readonly profile: Profile;
  readonly saves: Saves;
  readonly files: Opener;
  readonly sound: Soundscape;
  readonly projector: Projector;
  readonly input: Input;
  readonly scenes: Scenes;
}
