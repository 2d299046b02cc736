#pragma use wet

const float WATERLINE = 0.17;

// Puddles lie in the damp of the floor, too thin to hide its stones.
vec3 finishFloor(Stone stone) {
  float puddle = smoothstep(-0.25, 0.3, vDamp + (0.5 - stone.texel.g) * 1.5);
  vec2 ring = dripRing(vAt.xz) * puddle;
  stone.normal = mix(stone.normal, vec3(ring * 0.3, 1.0), puddle * 0.94);
  stone.albedo *= vec3(0.84, 0.82, 0.82) * (1.0 - 0.35 * puddle + (ring.x + ring.y) * 0.5);
  vec3 mirrored = reflect(vAt - eye.xyz, stone.normal.xzy);
  float sheen = flames(vAt, mirrored.xz / max(mirrored.y, 0.3)) * puddle;
  return shade(stone, 1.0, 1.0) + torchTint.rgb * (survival(vHaze) * sheen / (3.5 + sheen * 1.6));
}

vec3 finishWall(Stone stone) {
  // The flood has left the foot of each wall dark, under a line of salt.
  float above = vAt.y - WATERLINE + vDamp * 0.02;
  stone.albedo *= above < 0.0 ? vec3(0.42, 0.52, 0.44) : vec3(1.0 + 0.5 * max(0.0, 1.0 - above * 40.0));
  // Light off the water plays on the walls and the vault.
  vec2 at = (vAt.xz + vAt.y * vec2(0.9, -1.1)) * 5.0;
  vec2 wave = sin(at + sin(at.yx * 1.3 + eye.w * vec2(0.8, -0.7)) * 1.2 + eye.w * 0.4);
  float caustic = max(0.0, 1.0 - abs(wave.x + wave.y) * 2.2);
  float shimmer = caustic * caustic * clamp(vDamp + 0.4, 0.0, 1.0);
  return shade(stone, 1.0, 1.0) + torchTint.rgb * stone.albedo * (survival(vHaze) * shimmer * 0.07);
}

vec3 finish(Stone stone) {
  stone = stained(stone, vec3(0.5, 0.68, 0.56));
  return IS_FLOOR ? finishFloor(stone) : finishWall(stone);
}
