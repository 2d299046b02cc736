#pragma use world
// The theme's colours, as in atmospheres.ts. A theme's own shaders have them as constants.
#ifndef torchTint
uniform vec4 torchTint;
uniform vec4 skyTint;
uniform vec4 gloomTint;
uniform vec4 hazeTint;
#endif
// In x, how much the player has brightened the picture.
uniform vec4 grade;

// A cheap stand-in for a power of the cosine.
float glint(float cosine, float sharpness) {
  float near = max(0.0, 1.0 - (1.0 - cosine) * sharpness);
  return near * near * near;
}

// A cheap stand-in for a sine, from -0.25 to 0.25.
vec3 zigzag(vec3 turns) {
  return abs(fract(turns) - 0.5) - 0.25;
}

// The share of a light's sheen that a surface throws at the eye.
float highlight(vec3 normal, vec3 halfway, float gloss) {
  return gloss * glint(dot(normal, halfway), 2.4 + 9.0 * gloss);
}

// What a surface's own colour is multiplied by on its way to the eye.
float survival(float haze) {
  return grade.x * (1.0 - haze);
}

// Adds the haze to what has survived it. Then a filmic shoulder, and back to the screen's gamma.
vec4 develop(vec3 survivor, float haze) {
  vec3 hazed = survivor + hazeTint.rgb * haze;
  return vec4(sqrt(hazed * (hazed * 1.9 + 0.27) / (hazed * (hazed * 1.8 + 1.0) + 0.42)), 1.0);
}
