import type { PackFiles } from '../../content/terrain-pack';
import type { Field } from '../field';
import { InputError, quote } from '../input-error';
import { suggest } from '../suggest';
import { pathWithin } from './gatherer';
import { MAX_PACK_TEXELS, TOO_MUCH_ART } from './limits';
import { barePng, type Shape, shapeOfPng } from './png';

export interface Sheet extends Shape {
  readonly png: Uint8Array;
}

/** The images beside a manifest. Each is checked when the manifest first names it. */
export class Sheets {
  /** By path from the manifest's folder. */
  readonly used = new Map<string, Sheet>();
  private readonly paths: string[];
  private texels = 0;

  constructor(
    private readonly files: PackFiles,
    private readonly folder: string,
  ) {
    const images = Object.keys(files).filter((path) => path.startsWith(folder) && /\.png$/i.test(path));
    this.paths = images.map((path) => path.slice(folder.length));
  }

  read(field: Field): Sheet {
    const path = this.find(field);
    const sheet = this.used.get(path) ?? this.check(path, field);
    this.used.set(path, sheet);
    return sheet;
  }

  /** Letter case counts only between two files that differ in nothing else. */
  private find(field: Field): string {
    const written = field.text().trim();
    const path = pathWithin(written) ?? field.fail(`the path ${quote(written)} leaves the pack`);
    if (!/\.png$/i.test(path)) field.fail(`a sheet must be a .png file, not ${quote(written)}`);
    return (
      this.paths.find((each) => each === path) ??
      this.paths.find((each) => each.toLowerCase() === path.toLowerCase()) ??
      field.fail(`the pack has no file ${quote(written)}${suggest(path, this.paths)}`)
    );
  }

  private check(path: string, field: Field): Sheet {
    const bytes = this.files[this.folder + path];
    try {
      const shape = shapeOfPng(bytes);
      this.texels += shape.width * shape.height;
      if (this.texels > MAX_PACK_TEXELS) throw new InputError(`gives the pack ${TOO_MUCH_ART}`);
      return { ...shape, png: barePng(bytes) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return field.fail(`${quote(path)} ${error.message}`);
    }
  }
}
