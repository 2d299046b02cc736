#pragma use palette
// The one live light: its place and strength, and its colour.
uniform vec4 flare;
uniform vec4 flareTint;
// The cells that it reaches.
uniform highp sampler2D flareMap;
uniform highp sampler2D warmMap;
uniform highp sampler2D coolMap;

// The light map's layout, as in light-map.ts and bake-cell.ts.
const float MAP_SIDE = 64.0;
const float SOFTENING = 0.3;
const float BRIGHTEST = 4.0;
const float FURTHEST = 6.0;

const float LAMP_HEIGHT = 0.92;
const vec3 LANTERN = vec3(1.0, 0.82, 0.64) * 0.4;
const vec3 TO_GLOOM = vec3(0.6, 0.0, -0.4);

// What falls on a surface. It changes slowly from place to place, and says how its bumps would take it.
struct Light {
  // Toward the torches, and as long as they are bright.
  vec3 torch;
  // All other light, and the way that a bump must lean to catch more of it.
  vec3 fill;
  vec3 lean;
  // The normal that would mirror the strongest light into the eye, and that light's colour.
  vec3 halfway;
  vec3 sheen;
  // The share of `fill` that is a pool of skylight.
  float pool;
  // Less than 1 in a corner.
  float openness;
};

float luminance(vec3 colour) {
  return dot(colour, vec3(0.3, 0.55, 0.15));
}

// How much a highlight counts, of those that are folded into one.
float prominence(vec3 colour, vec3 halfway, vec3 normal) {
  return luminance(colour) * glint(dot(halfway, normal), 1.2) + 1e-6;
}

Light lightAt(vec3 at, vec2 probe, vec3 normal, float flame) {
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
  float fallen = pool * clamp(1.6 - at.y, 0.0, 1.0);
  vec3 moon = skyTint.rgb * ((sky - pool + fallen) * aloft);
  float moonward = dot(normal, toMoon);
  vec3 moonlight = moon * (max(moonward, 0.0) * 0.8 + 0.16);
  // Light that has bounced reaches further up than a flame's own. So does a hanging lamp's, which has no heading.
  float overhead = max(0.0, 1.0 - dot(heading, heading) * 1.3) * warm.b * max(0.0, 3.4 - span);
  float bounce = warm.b * (0.045 + overhead * 0.5) * clamp(-below, 0.0, 1.0) * (0.7 - 0.3 * normal.y) * aloft;

  vec3 toEye = eye.xyz - at;
  float eyeSquared = dot(toEye, toEye);
  vec3 view = toEye * inversesqrt(eyeSquared);
  vec3 lantern = LANTERN / (0.75 + eyeSquared * 0.6);
  vec3 toLantern = view * 0.8 + vec3(0.0, 0.25, 0.0);
  vec3 gloom = gloomTint.rgb * clamp(at.y + 0.6, 0.6, 2.8);

  vec3 fill = torchTint.rgb * (torch * scattered + bounce) + moonlight +
    lantern * max(dot(normal, toLantern) + 0.1, 0.0) + gloom * (1.0 + dot(normal, TO_GLOOM));
  vec3 lean = toMoon * (luminance(moon) * clamp(moonward * 1.6 + 0.5, 0.0, 0.8)) +
    toLantern * luminance(lantern) + TO_GLOOM * luminance(gloom);
  // Corners darken the floor and the foot of a wall, and not the vault above them.
  float open = mix(cool.a, 1.0, clamp(at.y * 0.5, 0.0, 1.0));
  if (flare.w > 0.0) {
    vec3 toFlare = flare.xyz - at;
    float squared = dot(toFlare, toFlare) + 0.01;
    float reached = min(1.0, 2.0 * textureLod(flareMap, probe * (1.0 / MAP_SIDE), 0.0).r);
    vec3 blaze = flareTint.rgb * (flare.w * reached / (0.4 + squared));
    toFlare *= inversesqrt(squared);
    fill += blaze * (max(dot(normal, toFlare), 0.0) + 0.08);
    lean += toFlare * (luminance(blaze) * step(0.0, dot(normal, toFlare)));
  }

  mat3 halfways = mat3(normalize(view + toTorch), normalize(view + toMoon), view);
  mat3 sheens = mat3(torchTint.rgb * torch, moon * 0.4, lantern * 0.5);
  vec3 shares = vec3(
    prominence(sheens[0], halfways[0], normal),
    prominence(sheens[1], halfways[1], normal),
    prominence(sheens[2], view, normal));
  shares /= shares.x + shares.y + shares.z;

  float perFill = 1.0 / (luminance(fill) + 1e-4);
  return Light(
    toTorch * (torch * open),
    fill * open,
    lean * perFill,
    normalize(halfways * shares),
    sheens * shares,
    luminance(moonlight) * perFill * fallen / (sky - pool + fallen + 1e-4),
    open);
}

// On a surface without bumps.
vec3 diffuseOf(Light light, vec3 normal) {
  return torchTint.rgb * max(dot(normal, light.torch), 0.0) + light.fill;
}
