// All of the terrain's fragment shader but `finish`, which each theme has its own of.
#ifdef FINE
#define LIT in
#else
#define LIT
#define LIGHTS_HERE
#endif
#pragma use stone
uniform highp sampler2DArray albedo0;
uniform highp sampler2DArray surface0;
#pragma use added

struct Stone {
  // Colour, as on the screen, and gloss.
  vec4 texel;
  vec3 albedo;
  // Along u, along v and outward.
  vec3 normal;
};

vec3 finish(Stone stone);

// A fine mesh is all floor or has none, as in fine-terrain.ts, so the compiler drops what is for the other.
#ifdef FINE
#define IS_FLOOR (FINE == 1)
#else
#define IS_FLOOR (vNormal.y > 0.9 && vAt.y < 0.01)
#endif

// Damp takes the darker stone first.
Stone stained(Stone stone, vec3 stain) {
  float damp = clamp(vDamp * 1.3 + 2.1 - stone.texel.r * 5.0, 0.0, 1.0);
  stone.albedo *= 1.0 + (stain - 1.0) * damp;
  return stone;
}

// `fill` and `sheen` scale those lights.
vec3 shade(Stone stone, float fill, float sheen) {
  float gloss = stone.texel.a;
#ifdef PLAIN
  vec3 colour = stone.albedo * vFill * fill;
#else
  float relief = max(dot(stone.normal, vLean) + 1.0 - vLean.z, 0.15);
  vec3 diffuse = torchTint.rgb * max(dot(stone.normal, vTorch), 0.0) + vFill * (relief * fill);
  vec3 colour = stone.albedo * diffuse + vSheen * (highlight(stone.normal, vHalfway, gloss) * sheen);
#endif
  return IS_FLOOR ? colour : colour + stone.texel.rgb * stone.texel.rgb * (gloss * vWindow);
}

void main() {
  vec3 where = vec3(vSheet, vSlot.y);
  vec4 texel = texture(albedo0, where, -0.5);
#ifdef PLAIN
  vec2 tilt = vec2(0.0);
#else
  vec2 tilt = texture(surface0, where).rg * 2.0 - 1.0;
#endif
#ifdef ADDED
  fetchAdded(where, texel, tilt);
#endif
#ifdef LIGHTS_HERE
  lightStone(vNormal, vTangent, vAir, vClarity);
#endif
  vec3 normal = vec3(tilt, sqrt(1.0 - dot(tilt, tilt)));
  Stone stone = Stone(texel, texel.rgb * texel.rgb, normal);
#ifdef ADDED
  // A pack's art is shown as it was painted, without the theme's damp or soot.
  gl_FragColor = develop(vSlot.x > 0.5 ? shade(stone, 1.0, 1.0) : finish(stone), vHaze);
#else
  gl_FragColor = develop(finish(stone), vHaze);
#endif
}
