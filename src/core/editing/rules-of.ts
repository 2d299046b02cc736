import { SETTING_KEYS } from '../formats/level-setting';
import { YamlFile } from '../formats/yaml-file';

const WITHOUT_EFFECT = ['solution', 'tests', ...Object.keys(SETTING_KEYS)];

/** All of a valid level's text that bears on play. Two levels that give the same are won in the same ways. */
export const rulesOf = (text: string): string =>
  JSON.stringify(
    new YamlFile(text).root
      .entries()
      .flatMap(([key, { value }]) => (WITHOUT_EFFECT.includes(key.toLowerCase()) ? [] : [[key, value]])),
  );
