import { parseEvents } from 'js-yaml';
import { InputError } from '../formats/input-error';
import { YamlFile } from '../formats/yaml-file';
import { type Plan, Refusal } from './plan';
import { dataOf } from './plan-data';
import { readPlan } from './read-plan';
import { isSame, type Mapping } from './text/data';
import { outlineOf } from './text/outline';
import { patched } from './text/patch';

/** A level's text, parsed once for all who ask. */
export class Reading {
  readonly yaml: YamlFile | InputError;
  readonly plan?: Plan;

  constructor(readonly text: string) {
    try {
      this.yaml = new YamlFile(text);
      this.plan = readPlan(this.data);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.yaml = error;
    }
  }

  private get data(): Mapping | undefined {
    return this.yaml instanceof YamlFile ? (this.yaml.root.value as Mapping) : undefined;
  }

  /** Writes a changed plan into the text. The result is read back, and refused unless it says just what was meant. */
  withPlan(plan: Plan): Reading {
    const { data, yaml } = this;
    if (yaml instanceof InputError || !data || !this.plan) throw new Refusal('Mend the text first');
    const wanted = dataOf(plan, this.plan, data);
    if (isSame(data, wanted)) return this;
    const next = new Reading(rewritten(this.text, yaml, data, wanted));
    const ended = ({ ...level }: Record<string, Mapping[string]> = {}): Mapping => {
      // A block may keep or strip its last line breaks.
      for (const key in level) if (typeof level[key] === 'string') level[key] = level[key].trimEnd();
      return level;
    };
    if (next.plan && isSame(ended(next.data), ended(wanted))) return next;
    throw new Refusal('The plan cannot change this as it is written, perhaps with a YAML alias. Change it in the text');
  }
}

/** The reader forgives some spacing that the parser does not. The author's is kept unless it is of that kind. */
export function rewritten(written: string, { text, events }: YamlFile, data: Mapping, wanted: Mapping): string {
  if (text !== written && isYaml(written)) return patched(written, data, wanted);
  return patched(text, data, wanted, outlineOf(text, events));
}

function isYaml(text: string): boolean {
  try {
    return parseEvents(text, {}).length > 0;
  } catch {
    return false;
  }
}
