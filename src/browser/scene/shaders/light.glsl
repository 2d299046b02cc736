uniform vec4 eye;
// The one live light: its place and strength, and its colour.
uniform vec4 flare;
uniform vec4 flareTint;
// The theme's colours, as in atmospheres.ts.
uniform vec4 torchTint;
uniform vec4 skyTint;
uniform vec4 gloomTint;
uniform vec4 hazeTint;
uniform highp sampler2D warmMap;
uniform highp sampler2D coolMap;

// The light map's layout, as in light-map.ts and bake-cell.ts.
const float MAP_SIDE = 64.0;
const float SOFTENING = 0.3;
const float BRIGHTEST = 4.0;
const float FURTHEST = 6.0;

const float LAMP_HEIGHT = 0.92;
const vec3 LANTERN = vec3(1.0, 0.82, 0.64) * 0.4;

struct Light {
  vec3 diffuse;
  vec3 specular;
  // Less than 1 in a corner.
  float openness;
};

// A cheap stand-in for a power of the cosine.
float glint(float cosine, float sharpness) {
  float near = max(0.0, 1.0 - (1.0 - cosine) * sharpness);
  return near * near * near;
}

// `dapple` is how much of a pool of skylight gets through.
Light lightAt(vec3 at, vec2 probe, vec3 normal, float gloss, float flame, float dapple) {
  vec4 warm = textureLod(warmMap, probe * (1.0 / MAP_SIDE), 0.0);
  vec4 cool = textureLod(coolMap, probe * (1.0 / MAP_SIDE), 0.0);
  float below = LAMP_HEIGHT - at.y;
  float aloft = 1.0 / (1.0 + 0.043 * below * below);

  float span = warm.a * FURTHEST;
  float level = span * span + SOFTENING;
  vec2 heading = warm.rg * 2.0 - 1.0;
  vec3 toTorch = vec3(heading.x * span, below, heading.y * span) * inversesqrt(span * span + below * below + 0.01);
  float torch = warm.b * warm.b * BRIGHTEST * flame * level / (level + below * below * (1.0 + 0.9 * below * below));
  // What the lamps disagree on arrives from all round.
  float scattered = 0.045 + 0.11 * (1.0 - dot(toTorch, toTorch));
  // A far torch would only graze the floor, and leave the middle of a hall dark.
  scattered += 0.07 * max(0.0, span - 1.5) * max(normal.y, 0.0);

  vec3 toMoon = vec3(cool.r * 2.0 - 1.0, max(below * 0.4, -0.3), cool.g * 2.0 - 1.0);
  float sky = cool.b * cool.b * BRIGHTEST;
  // A pool is bright only near the floor; the roof has what it throws back.
  float pool = max(0.0, sky - 0.45);
  float moon = (sky - pool * (1.0 - dapple * clamp(1.6 - at.y, 0.0, 1.0))) * aloft;
  // Light that has bounced reaches further up than a flame's own.
  float bounce = warm.b * 0.045 * clamp(-below, 0.0, 1.0) * (0.7 - 0.3 * normal.y) * aloft;

  vec3 toEye = eye.xyz - at;
  float eyeSquared = dot(toEye, toEye);
  vec3 view = toEye * inversesqrt(eyeSquared);
  float facing = dot(normal, view);
  float lantern = 1.0 / (0.75 + eyeSquared * 0.6);
  // Corners darken the floor and the foot of a wall, and not the vault above them.
  float open = mix(cool.a, 1.0, clamp(at.y * 0.5, 0.0, 1.0));

  vec3 mirrored = normal * (2.0 * facing) - view;
  float sharpness = 0.8 + 3.0 * gloss;
  Light light;
  light.openness = open;
  light.diffuse = open * (
    torchTint.rgb * (torch * (max(dot(normal, toTorch), 0.0) + scattered) + bounce) +
    skyTint.rgb * (moon * (max(dot(normal, toMoon), 0.0) * 0.8 + 0.16)) +
    LANTERN * (lantern * max(facing * 0.8 + normal.y * 0.25 + 0.1, 0.0)) +
    gloomTint.rgb * ((1.0 + 0.6 * normal.x - 0.4 * normal.z) * clamp(at.y + 0.6, 0.6, 2.8)));
  light.specular = gloss * (
    torchTint.rgb * (torch * glint(dot(mirrored, toTorch), sharpness)) +
    skyTint.rgb * (moon * glint(dot(mirrored, toMoon), sharpness) * 0.4) +
    LANTERN * (lantern * glint(facing, sharpness * 3.0) * 0.5));
  if (flare.w > 0.0) {
    vec3 toFlare = flare.xyz - at;
    float squared = dot(toFlare, toFlare) + 0.01;
    float slant = max(dot(normal, toFlare) * inversesqrt(squared), 0.0) + 0.08;
    light.diffuse += flareTint.rgb * (flare.w * slant / (0.4 + squared));
  }
  return light;
}

uniform vec4 grade;

// Haze, a filmic shoulder, and back to the screen's gamma.
vec4 develop(vec3 colour, float clear) {
  vec3 hazed = mix(hazeTint.rgb, colour * grade.x, clear);
  return vec4(sqrt(hazed * (hazed * 1.9 + 0.27) / (hazed * (hazed * 1.8 + 1.0) + 0.42)), 1.0);
}
