// As in sprites.ts. A sprite's vShape is its kind, cover, seed and aspect ratio.
const float FLAME = 0.0;
const float BEAM = 1.0;
const float STREAK = 2.0;
const float FIREBALL = 5.0;
const float CHIP = 6.0;
const float SLEEP = 8.0;
