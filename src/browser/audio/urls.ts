import type { SoundName } from './library';

// Apart from the library, so that the table is fetched with the mixer and not with the page.
const URLS = import.meta.glob<string>('../../../assets/sounds/*.mp3', {
  eager: true,
  query: '?url',
  import: 'default',
});

export const urlOf = (sound: SoundName): string => URLS[`../../../assets/sounds/${sound}.mp3`];
