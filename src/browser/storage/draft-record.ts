import * as v from 'valibot';

export const DRAFT_FORMAT = 1;

const COMMON = {
  format: v.literal(DRAFT_FORMAT),
  /** Stays the same through every edit. */
  id: v.string(),
  /** Changes with every edit. */
  stamp: v.string(),
  /** The stamp of the record that this one was begun from, which is spent unless it has been edited since. */
  follows: v.optional(v.string()),
  savedAt: v.number(),
  name: v.string(),
  isDeleted: v.optional(v.boolean()),
};

const LEVEL = v.object({ ...COMMON, kind: v.literal('level'), text: v.string() });
/** `levels` are ids. */
const CAMPAIGN = v.object({
  ...COMMON,
  kind: v.literal('campaign'),
  intro: v.optional(v.string()),
  levels: v.array(v.string()),
});
const DRAFT = v.variant('kind', [LEVEL, CAMPAIGN]);

/** Each page writes only under keys of its own, so no two ever overwrite each other. */
interface Keyed {
  readonly key: string;
}
export type LevelDraft = v.InferOutput<typeof LEVEL> & Keyed;
export type CampaignDraft = v.InferOutput<typeof CAMPAIGN> & Keyed;
export type Draft = LevelDraft | CampaignDraft;

export interface Sorted {
  readonly drafts: Draft[];
  readonly spent: string[];
  /** Records that are damaged or of a newer format. They are left as they are. */
  readonly unreadable: number;
}

export function sortOut(records: readonly unknown[]): Sorted {
  const readable = records.filter(
    (record): record is Draft => v.is(DRAFT, record) && v.is(v.object({ key: v.string() }), record),
  );
  const followed = new Set(readable.map(({ follows }) => follows));
  return {
    drafts: readable.filter(({ stamp }) => !followed.has(stamp)),
    spent: readable.filter(({ stamp }) => followed.has(stamp)).map(({ key }) => key),
    unreadable: records.length - readable.length,
  };
}
