import { parseTemplates } from './templates';

/** The game's own templates. The bundler puts their text here, so nothing is read at run time. */
export const STOCK_TEMPLATES = parseTemplates(
  import.meta.glob<string>('../../../assets/rooms/*.txt', { query: '?raw', import: 'default', eager: true }),
);
