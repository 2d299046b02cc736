#ifdef FINE
#define LIT in
#else
#define LIT
#define LIGHTS_HERE
#endif
#pragma use masonry
uniform highp sampler2DArray albedo0;
uniform highp sampler2DArray surface0;
#pragma use added

void main() {
  vec3 where = vec3(vSheet, vSlot.y);
#ifdef FLAT
  vec4 texel = texture(albedo0, where);
  vec2 tilt = vec2(0.0);
#else
  vec4 texel = texture(albedo0, where, -0.5);
  vec2 tilt = texture(surface0, where).rg * 2.0 - 1.0;
#endif
#ifdef ADDED
  fetchAdded(where, texel, tilt);
#endif
#ifdef LIGHTS_HERE
  lightStone(vNormal, vTangent, vAir, vClarity);
#endif
#ifdef FLAT
  gl_FragColor = vec4(vBlack + vRamp * texel.rgb, 1.0);
#ifdef GLOWS
  gl_FragColor.rgb += sqrt(glowOf(texel));
#endif
#else
  gl_FragColor = stoneColour(texel, tilt);
#endif
}
