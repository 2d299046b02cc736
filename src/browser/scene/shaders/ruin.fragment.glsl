#pragma use masonry
// Leaves stir over the gaps in the roof, and dapple the sun.
float dapple() {
  vec2 at = vAt.xz * 21.0;
  vec2 leaves = sin(at + sin(at.yx * 0.73 + sin(eye.w * vec2(0.9, 1.3)) * 0.4) * 1.3);
  return 0.9 + 0.9 * smoothstep(-0.8, 0.6, leaves.x + leaves.y * 0.7);
}

vec3 finish(Stone stone) {
  // Moss lies in thick drifts, on whatever faces up or catches the damp.
  float ledge = IS_FLOOR ? stone.normal.z - 1.0 : dot(stone.normal, vUp) - vUp.z;
  float moss = smoothstep(0.35, 0.75, vDamp * 0.75 + (0.66 - stone.texel.r) * 2.2 + ledge * 0.5);
  stone.albedo = mix(stone.albedo * vec3(0.88, 0.95, 1.1), stone.texel.g * stone.texel.g * vec3(0.36, 0.74, 0.14), moss * 0.9);
  return shade(stone, IS_FLOOR ? 1.0 + vPool * (dapple() - 1.0) : 1.0, 1.0);
}
