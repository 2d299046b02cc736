import type { Chapter } from './lesson';

export const CRYPT: Chapter = {
  theme: 'crypt',
  isDraft: true,
  lessons: {
    '01-the-escort': { teaches: ['chaser', 'pit'] },
    '02-the-gatehouse': { teaches: ['door', 'lever', 'plate', 'crate'] },
    '03-the-well': {},
    '04-three-bridges': { needs: ['chaser'] },
    '05-the-rivals': { teaches: ['button', 'trapdoor', 'key', 'secret'] },
  },
};
