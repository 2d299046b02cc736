import type { Chapter } from './lesson';

export const FORGE: Chapter = {
  theme: 'forge',
  isDraft: true,
  lessons: {
    '11-the-larder': { teaches: ['sword', 'roach', 'eye', 'golem', 'construct', 'brain', 'crossbow'] },
    '12-the-counting-house': { teaches: ['clinger', 'spikes', 'teleporter'] },
    '15-a-turn-about-the-room': { teaches: ['gazer'], needs: ['gazer'] },
    '17-out-of-step': { teaches: ['citizen', 'arrow'], needs: ['citizen'] },
  },
};
