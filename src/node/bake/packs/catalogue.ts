import { fileURLToPath } from 'node:url';
import { GLACIER } from './glacier';
import { VILLA } from './villa';

const FOLDER = new URL('../../../../assets/packs/', import.meta.url);

/** Every sheet of the example packs, with the paths of its two files. */
export const CATALOGUE = Object.entries({ glacier: GLACIER, villa: VILLA }).flatMap(([pack, pictures]) =>
  Object.entries(pictures).map(([name, picture]) => {
    const stem = fileURLToPath(new URL(`${pack}/${name}`, FOLDER));
    return { name, picture, coloursPath: `${stem}.png`, heightsPath: `${stem}-heights.png` };
  }),
);
