import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { ReadonlySignal } from '@preact/signals';
import type { TerrainPack } from '../../../core/content/terrain-pack';
import { completionsAt } from '../../../core/editing/completions';

function complete(context: CompletionContext, packs: readonly TerrainPack[]): CompletionResult | null {
  const word = context.matchBefore(/\w[\w/-]*/);
  const from = word?.from ?? context.pos;
  if (!word && !context.explicit && !context.matchBefore(/\w: /)) return null;
  const hasColon = /^\w*:/.test(context.state.sliceDoc(context.pos, context.pos + 40));
  const options = completionsAt(context.state.doc.toString(), context.pos, packs).map(({ label, isKey, about }) => ({
    label,
    info: about,
    apply: isKey && !hasColon ? `${label}: ` : label,
  }));
  return { from, options, validFor: /^[\w/-]+$/ };
}

/** A key's values are offered as soon as the key is taken. */
export const completion = (packs: ReadonlySignal<readonly TerrainPack[]>): Extension =>
  autocompletion({
    override: [(context) => complete(context, packs.value)],
    icons: false,
    activateOnCompletion: ({ apply, label }) => apply !== label,
  });
