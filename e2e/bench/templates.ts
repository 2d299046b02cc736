import { readdirSync, readFileSync } from 'node:fs';
import { parseTemplates } from '../../src/core/generator/templates';

const FOLDER = new URL('../../assets/rooms/', import.meta.url);

/** The game's templates, for scripts that no bundler has seen. */
export const TEMPLATES = parseTemplates(
  Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')])),
);
