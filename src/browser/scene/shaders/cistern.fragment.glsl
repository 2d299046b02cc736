#pragma use masonry
#pragma use wet

const float WATERLINE = 0.17;

vec3 finish(Stone stone) {
  stone = stained(stone, vec3(0.5, 0.68, 0.56));
  // The flood has left the foot of each wall dark, under a line of salt.
  float above = vAt.y - WATERLINE + vAir.y * 0.02;
  float isFloor = step(0.9, vNormal.y) * step(vAt.y, 0.01);
  stone.albedo *= above < 0.0 ? vec3(0.42, 0.52, 0.44) + isFloor * vec3(0.42, 0.3, 0.38) : vec3(1.0 + 0.5 * max(0.0, 1.0 - above * 40.0));

  // Puddles lie in the damp of the floor, too thin to hide its stones.
  float puddle = isFloor * smoothstep(-0.25, 0.3, vAir.y + (0.5 - stone.texel.g) * 1.5);
  vec2 ring = dripRing(vAt.xz) * puddle;
  stone.normal = normalize(mix(stone.normal, vec3(ring.x * 0.3, 1.0, ring.y * 0.3), puddle * 0.94));
  stone.albedo *= 1.0 - 0.35 * puddle + (ring.x + ring.y) * 0.5;
  vec3 mirrored = reflect(normalize(vAt - eye.xyz), stone.normal);
  float sheen = flames(vAt, mirrored.xz / max(mirrored.y, 0.07)) * puddle;

  // Light off the water plays on the walls and the vault.
  vec2 at = (vAt.xz + vAt.y * vec2(0.9, -1.1)) * 5.0;
  vec2 wave = sin(at + sin(at.yx * 1.3 + eye.w * vec2(0.8, -0.7)) * 1.2 + eye.w * 0.4);
  float caustic = max(0.0, 1.0 - abs(wave.x + wave.y) * 2.2);
  float shimmer = caustic * caustic * clamp(vAir.y + 0.4, 0.0, 1.0) * (1.0 - isFloor);
  return shade(stone, lightOn(stone, 1.0)) + torchTint.rgb * (sheen / (3.5 + sheen * 1.6) + stone.albedo * (shimmer * 0.07));
}
