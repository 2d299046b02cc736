// Leaves stir over the gaps in the roof, and dapple the sun.
float dapple() {
  vec2 at = vAt.xz * 21.0;
  vec2 leaves = sin(at + sin(at.yx * 0.73 + sin(eye.w * vec2(0.9, 1.3)) * 0.4) * 1.3);
  return 0.9 + 0.9 * smoothstep(-0.8, 0.6, leaves.x + leaves.y * 0.7);
}

vec3 finish(Stone stone) {
  // Moss creeps out of the joints in cushions, over whatever faces up or catches the damp.
  vec3 cushions = zigzag(vAt * 2.3 + zigzag(vAt.zxy * 3.7 + vAt.yzx * 1.9) * 1.3);
  float ledge = IS_FLOOR ? (1.0 - stone.normal.z) * 4.0 - 0.35 : dot(stone.normal, vUp) - vUp.z;
  float depth = vDamp * 0.6 + (0.66 - stone.texel.r) * 2.6 + ledge * 0.5 + (cushions.x + cushions.z) * 0.8;
  float moss = smoothstep(0.42, 0.66, depth);
  vec3 green = vec3(0.5, 0.84, 0.14) - vec3(0.2, 0.26, 0.02) * min(depth, 1.4);
  stone.albedo = mix(stone.albedo * vec3(0.88, 0.95, 1.1), stone.texel.g * stone.texel.g * green, moss * 0.9);
  return shade(stone, IS_FLOOR ? 1.0 + vPool * (dapple() - 1.0) : 1.0, 1.0);
}
