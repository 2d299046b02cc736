// As in sprites.ts.
const float FLAME = 0.0;
const float BEAM = 1.0;
const float STREAK = 2.0;
const float GLOW = 3.0;
const float PUFF = 4.0;
const float FIREBALL = 5.0;
const float CHIP = 6.0;
const float STAR = 7.0;
const float SLEEP = 8.0;
