#pragma use masonry
vec3 finish(Stone stone) {
  stone = stained(stone, vec3(0.42, 0.62, 0.3));
  // Leaves stir over the gaps in the roof, and dapple the sun.
  vec2 at = (vAt.xz + vAt.y * 0.6) * 13.0;
  vec2 leaves = sin(at + sin(at.yx * 0.73 + sin(eye.w * vec2(0.9, 1.3)) * 0.4) * 2.2);
  float dapple = smoothstep(-0.5, 0.3, leaves.x * leaves.y + 0.2 * leaves.x);
  return shade(stone, lightOn(stone, dapple));
}
