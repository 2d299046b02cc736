// How stone takes its light. Each theme has a `finish` of its own, in a file of its name.
#pragma use stone

struct Stone {
  // Colour, as on the screen, and gloss.
  vec4 texel;
  vec3 albedo;
  // Along u, along v and outward.
  vec3 normal;
};

// A fine mesh is all of one surface, as in refine.ts, so the compiler drops what is for the others.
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
  float relief = max(dot(stone.normal, vLean) + 1.0 - vLean.z, 0.15);
  vec3 colour = stone.albedo * (torchTint.rgb * max(dot(stone.normal, vTorch), 0.0) + vFill * (relief * fill));
  // A roof is too far above the lamps to glint.
#if !defined(FINE) || FINE != 2
  colour += vSheen * (highlight(stone.normal, vHalfway, stone.texel.a) * sheen);
#endif
#if !defined(FINE) || FINE == 0
  colour += stone.texel.rgb * stone.texel.rgb * (stone.texel.a * vWindow);
#endif
  return colour;
}

#pragma use theme

// As it is on the screen.
vec4 stoneColour(vec4 texel, vec2 tilt) {
  Stone stone = Stone(texel, texel.rgb * texel.rgb, vec3(tilt, sqrt(1.0 - dot(tilt, tilt))));
#ifdef ADDED
  // A pack's art is shown as it was painted, without the theme's damp or soot.
  return develop(vSlot.x > 0.5 ? shade(stone, 1.0, 1.0) : finish(stone), vHaze);
#else
  return develop(finish(stone), vHaze);
#endif
}
