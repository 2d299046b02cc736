#ifdef FINE
#define LIT out
#define LIGHTS_HERE
#else
#define LIT
#endif
#pragma use masonry
attribute vec3 position;
attribute vec3 normal;
// Along the texture's u, and which side its v lies on.
attribute vec4 tangent;
// u, v and exposure.
attribute vec3 sheet;
// Texture array and layer; or -1, then the cell whose texel holds them.
attribute vec3 paint;
// Where the light map is read.
attribute vec2 probe;
uniform highp sampler2D cells;
// Moves a slab. The building has none.
uniform vec4 shift;

// A joint and the face of a stone. Flat shading is exact for these two.
const vec2 GREYS = vec2(0.3, 0.62);

void main() {
  vSlot = paint.x < 0.0 ? texelFetch(cells, ivec2(paint.yz) + 1, 0).rg * 255.0 : paint.xy;
  vAt = position + shift.xyz;
  vec2 slow = vAt.xz * 0.9 + position.y * vec2(1.3, -0.9);
  float damp = sin(slow.x + 1.7 * sin(slow.y * 0.8)) * sin(slow.y * 1.1 + 1.3 * sin(slow.x * 0.7));
  vDamp = damp + 0.35 - min(abs(position.y), 0.35);
  vSheet = sheet.xy;
  vec4 along = tangent;
#ifdef ADDED
  // A pack's picture must not be mirrored on a wall that faces north or east.
  if (vSlot.x > 0.5 && (normal.z < -0.7 || normal.x > 0.7)) {
    vSheet.x = -sheet.x;
    along = -tangent;
  }
#endif
  vec4 air = vec4(probe + shift.xz, sheet.z, flicker(vAt.xz));
#ifdef FINE
  lightStone(normal, along, air, clarity(vAt));
#else
  vNormal = normal;
  vTangent = along;
  vAir = air;
  vClarity = clarity(vAt);
#endif
#ifdef FLAT
  float gloss = min(vWindow, 0.7);
  vec3 dark = stoneColour(vec4(vec3(GREYS.x), gloss), vec2(0.0)).rgb;
  vRamp = (stoneColour(vec4(vec3(GREYS.y), gloss), vec2(0.0)).rgb - dark) / (GREYS.y - GREYS.x);
  vBlack = dark - vRamp * GREYS.x;
#endif
  gl_Position = project(vAt);
}
