// The ring that spreads from each cell's drip, as a slope. The drops are in weather.ts.
vec2 dripRing(vec2 at) {
  vec2 cell = floor(at);
  vec2 stray = fract(vec2(dot(cell, vec2(0.43, 0.17)), dot(cell, vec2(0.29, 0.71)))) - 0.5;
  vec2 away = at - cell - 0.5 - stray * 0.4;
  float age = fract(eye.w * 0.27 + dot(cell, vec2(0.37, 0.61))) * 2.0;
  float span = length(away) + 1e-3;
  float behind = (age * 0.3 - span) * 14.0;
  return away / span * (sin(behind * 7.0) * max(0.0, 1.0 - abs(behind - 0.9)) * max(0.0, 1.0 - age));
}

// The light map is brightest under a torch, so reading it where a mirrored ray has risen finds the flames.
float torchlight(vec3 at, vec2 slant, float height) {
  float root = textureLod(warmMap, (at.xz + slant * (height - at.y)) / MAP_SIDE, 0.0).b;
  return root * root;
}

float flames(vec3 at, vec2 slant) {
  float flame = torchlight(at, slant, 0.85);
  float squared = flame * flame;
  return squared * (squared * 7.0 + 0.45) + flame * 0.05;
}
