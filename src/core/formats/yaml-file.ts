import {
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  mergeTag,
  nullCoreTag,
  parseEvents,
  SCALAR_STYLE,
} from 'js-yaml';
import { Field, type Path } from './field';
import { InputError } from './input-error';
import { MAX_DEPTH } from './limits';
import { checkText } from './text';
import { YamlPlaces } from './yaml-places';
import { checkMarks, checkWeight } from './yaml-size';
import { slipIn, whyEmpty } from './yaml-slips';
import { explained, respace } from './yaml-syntax';

/** Scalars stay text, so that `id: 007` and `name: 1e3` keep their spelling; a Field makes numbers of them. */
export const SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

/** One YAML document, within the limits, that can say on which line each of its values lies. */
export class YamlFile {
  readonly root: Field;
  /** As it was parsed, which is after `respace`. */
  readonly text: string;
  readonly events: Event[];
  private readonly places: YamlPlaces;

  constructor(text: string) {
    checkText(text);
    checkMarks(text);
    this.text = respace(text);
    this.events = explained(text, () => parseEvents(this.text, { maxDepth: MAX_DEPTH }));
    const places = new YamlPlaces(this.text, this.events);
    this.places = places;
    checkWeight(this.text, this.events, places);
    const documents = explained(text, () => constructFromEvents(this.events, { source: this.text, schema: SCHEMA }));
    if (documents.slice(1).some((document) => document !== null)) {
      const second = places.after(0) + 1;
      throw new InputError('a second YAML document begins here; keep one to a file', places.lineOfEvent(second));
    }
    if (documents[0] === undefined || documents[0] === null) throw new InputError(whyEmpty(text), 1);
    const slip = typeof documents[0] === 'string' && slipIn(text, places.lineOfEvent(1));
    if (slip) throw slip;
    this.root = new Field(documents[0], (path, row) => places.lineOf(path, row));
  }

  /** Whether YAML has joined lines of the value, or dropped some as comments, for want of a `|`. */
  losesLines(path: Path): boolean {
    const [key, value] = this.places.find(path);
    const event = this.events[value];
    if (event.type !== EVENT_ID.SCALAR) return false;
    if (event.style === SCALAR_STYLE.PLAIN) {
      return event.valueStart < 0 || /[\r\n]/.test(this.text.slice(this.places.offsetOf(key), event.valueEnd));
    }
    const folds = event.style === SCALAR_STYLE.FOLDED_BLOCK || event.style === SCALAR_STYLE.SINGLE_QUOTED;
    return folds && /\S *\r?\n *\S/.test(this.text.slice(event.valueStart, event.valueEnd));
  }

  /** The indented comments straight after a `|` block, which may be rows of it that were indented too little. */
  commentsAfter(path: Path): { text: string; line: () => number }[] {
    const event = this.events[this.places.find(path)[1]];
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.LITERAL_BLOCK) return [];
    const comment = /\s*(?<= )(#.*)/y;
    comment.lastIndex = event.valueEnd;
    const comments = [];
    for (let match = comment.exec(this.text); match && comments.length < 100; match = comment.exec(this.text)) {
      const end = comment.lastIndex;
      comments.push({ text: match[1].trimEnd(), line: () => this.places.lineAt(end) });
    }
    return comments;
  }
}
