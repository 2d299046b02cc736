// The texture arrays of packs. ADDED says how many follow the theme's; without it, none of this is compiled.
#ifdef ADDED
uniform highp sampler2DArray albedo1;
uniform highp sampler2DArray surface1;
uniform highp sampler2DArray albedo2;
uniform highp sampler2DArray surface2;
uniform highp sampler2DArray albedo3;
uniform highp sampler2DArray surface3;
uniform highp sampler2DArray albedo4;
uniform highp sampler2DArray surface4;

#define FETCH(array, albedo, surface) if (abs(vSlot.x - array) < 0.5) { texel = texture(albedo, where, -0.5); tilt = texture(surface, where).rg * 2.0 - 1.0; }

void fetchAdded(vec3 where, inout vec4 texel, inout vec2 tilt) {
  FETCH(1.0, albedo1, surface1)
#if ADDED > 1
  FETCH(2.0, albedo2, surface2)
#endif
#if ADDED > 2
  FETCH(3.0, albedo3, surface3)
#endif
#if ADDED > 3
  FETCH(4.0, albedo4, surface4)
#endif
}
#endif
