// Shaders work in map space: x east, y up and z south. Babylon's z is north.
uniform mat4 viewProjection;
uniform vec4 eye;

const float SIGHT_RADIUS = 22.0;

vec4 project(vec3 at) {
  return viewProjection * vec4(at.x, at.y, -at.z, 1.0);
}

// Torches near each other waver together, so that a wall between two has no seam.
float flicker(vec2 at) {
  float phase = at.x * 0.6 + at.y * 0.45;
  return 1.0 + 0.05 * sin(eye.w * 7.3 + phase) + 0.035 * sin(eye.w * 12.7 - phase * 1.7) + 0.02 * sin(eye.w * 23.0);
}

// The share of a surface's colour that survives the haze.
float clarity(vec3 at) {
  float away = distance(at.xz, eye.xz);
  return exp(-0.055 * away) * (1.0 - smoothstep(SIGHT_RADIUS - 8.0, SIGHT_RADIUS - 1.0, away));
}
