/** A page of the story. */
export interface Passage {
  readonly title: string;
  readonly lines: readonly string[];
}

export interface Chapter extends Passage {
  readonly theme: 'crypt' | 'forge' | 'ruin' | 'cistern';
  /** The line under its map. */
  readonly motto: string;
  /** The stone that it is cut from, and the light in its rooms. */
  readonly colours: { readonly rock: string; readonly glow: string };
}

export const CHAPTER_LENGTH = 10;

export const OPENING: Passage = {
  title: 'The Stillness',
  lines: [
    'There is a city inside the mountain, and its bell has not rung for three hundred years.',
    'Its king was afraid of time, so he had his clockmaker stop it. Since that night nothing below has moved, unless someone living moved first.',
    'You are a bell-founder’s apprentice. You have a lamp, a good ear, and a notion that any clock can be started again.',
    'Every step that you take, you lend them one.',
  ],
};

export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'The Crypt',
    theme: 'crypt',
    motto: 'Where the king’s guard still waits to be relieved.',
    colours: { rock: '#3b332d', glow: '#f3c777' },
    lines: [
      'The only way in is through the tombs. Dust hangs in the air where it was falling.',
      'You put one foot on the stair. Somewhere ahead, an iron boot comes down.',
    ],
  },
  {
    title: 'The Forge',
    theme: 'forge',
    motto: 'Where the works were made, and some of them got loose.',
    colours: { rock: '#43241c', glow: '#ff9d5c' },
    lines: [
      'Ysolde cast the Stillness here, wheel by wheel. The last pour is still halfway to the mould.',
      'She built helpers for the heavy work. Nobody has told them that it is finished.',
    ],
  },
  {
    title: 'The Garden',
    theme: 'ruin',
    motto: 'Where things have grown too large on stolen time.',
    colours: { rock: '#2a3a27', glow: '#c9e58a' },
    lines: [
      'The hours that the king would not spend had to go somewhere. They drained into his garden.',
      'He planted it with small, rare things. Mind the roots.',
    ],
  },
  {
    title: 'The Cistern',
    theme: 'cistern',
    motto: 'Where the water waits, and the king with it.',
    colours: { rock: '#1d3442', glow: '#8fe0ee' },
    lines: [
      'At the root of the mountain lies a lake without a ripple, and in it stands the great clock.',
      'The king came down to make sure that nobody would start it. His executioner came too.',
    ],
  },
];

export const ENDING: Passage = {
  title: 'Daylight',
  lines: [
    'The king goes down the shaft an inch an hour, the best weight that a clock ever had. The wheel turns. The hands close on noon.',
    'You climb through a city finishing its step. The dust comes down. The guard is relieved. A porter gets home, late.',
    'In the belfry a woman is rubbing ink from her fingers. “You found my notes,” says Ysolde, and hands you the rope.',
    'You ring it once. Then you stand quite still, and the world goes on without you.',
  ],
};

/** The index of a level's chapter, from its index in the campaign. */
export const chapterAt = (place: number): number => Math.floor(place / CHAPTER_LENGTH);

/** What is told on the way into a chapter. */
export const passagesOf = (chapter: number): Passage[] => [...(chapter === 0 ? [OPENING] : []), CHAPTERS[chapter]];
