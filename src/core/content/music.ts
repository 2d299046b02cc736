/** The seconds in one bar of each theme's music. Phrases are baked to this length, and played at this pace. */
export const BAR_SECONDS = { crypt: 2.56, cistern: 2.43, ruin: 2.04, forge: 2.1 } as const;

export type ScoredTheme = keyof typeof BAR_SECONDS;

/**
 * A `pad` is a long chord. A `call` is a bar of melody that ends open, and an `answer` one that comes to rest. The
 * chase adds a `bass`, a `pulse` of drums with a `fill` to end each line, and at close quarters an `alarm`.
 */
export const MUSIC_PARTS = ['pad', 'call', 'answer', 'pulse', 'bass', 'fill', 'alarm'] as const;

export type MusicPart = (typeof MUSIC_PARTS)[number];

/** The sound whose takes are a part's phrases. The `echo` is that of the hall in which they are played. */
export const musicSound = <Part extends MusicPart | 'echo', Theme extends ScoredTheme>(part: Part, theme: Theme) =>
  `music-${part}-${theme}` as const;
