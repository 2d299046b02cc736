// The layers of the first array whose red is fire: walls, floors and bands, as in themes.ts.
const float GLOWING_LAYERS = 10.5;
const vec3 MELT = vec3(5.5, 0.95, 0.07);

float seamIn(vec4 texel) {
  return max(0.0, texel.r - texel.b - 0.07) * step(vSlot.x * 99.0 + vSlot.y, GLOWING_LAYERS);
}

// The heat comes and goes in patches, and is greatest low down. Flat shading, which knows only greys, adds it apart.
#define GLOWS
vec3 glowOf(vec4 texel) {
  float seam = seamIn(texel);
  float heat = clamp(vDamp * 0.8 + 0.5 + max(2.5 * (0.3 - vAt.y), 0.22 * (0.9 - vAt.y)), 0.0, 1.0);
  heat *= heat * (0.85 + 0.15 * sin(eye.w * 1.3 + vDamp * 7.0));
  return MELT * (seam * (0.25 + seam * 1.6) * heat * survival(vHaze));
}

vec3 finish(Stone stone) {
  // Soot blackens the basalt of the walls. Brick and timber, which are redder, stay as they are.
  float soot = stone.texel.r > stone.texel.b + 0.1 ? 1.0 : 0.4 + 0.4 * abs(vUp.z);
  stone.albedo *= max(0.0, 1.0 - seamIn(stone.texel) * 3.0) * soot;
  // The vents at the foot of the walls light the floor beside them, and a fire far down lights each pit.
  float underglow = (1.0 - vOpenness) * max(0.0, 1.0 - abs(vAt.y) * 1.6) * 0.42;
  float depths = max(0.0, -vAt.y - 0.5);
  // Its crust is dark, and the melt shows in the cracks.
  float cracks = clamp((0.9 - stone.normal.z) * 5.0, 0.0, 1.0);
  vec3 warmth = stone.albedo * underglow + (stone.albedo * 0.1 + cracks * 0.06) * (depths * depths);
  return shade(stone, 1.0, 0.45) + MELT * warmth * survival(vHaze) + glowOf(stone.texel);
}
