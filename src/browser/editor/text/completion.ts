import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { completionsAt } from '../../../core/editing/completions';
import type { PackShelf } from '../../ui/packs/shelf';

function complete(context: CompletionContext, { listings }: PackShelf): CompletionResult | null {
  const word = context.matchBefore(/\w[\w/-]*/);
  const from = word?.from ?? context.pos;
  if (!word && !context.explicit && !context.matchBefore(/\w: /)) return null;
  const hasColon = /^\w*:/.test(context.state.sliceDoc(context.pos, context.pos + 40));
  const options = completionsAt(
    context.state.doc.toString(),
    context.pos,
    listings.value.flatMap(({ pack }) => pack ?? []),
  ).map(({ label, isKey, about }) => ({
    label,
    info: about,
    apply: isKey && !hasColon ? `${label}: ` : label,
  }));
  return { from, options, validFor: /^[\w/-]+$/ };
}

/** A key's values are offered as soon as the key is taken. */
export const completion = (packs: PackShelf): Extension =>
  autocompletion({
    override: [(context) => complete(context, packs)],
    icons: false,
    activateOnCompletion: ({ apply, label }) => apply !== label,
  });
