// What the terrain's two stages share. A mesh that is cut FINE is lit at its vertices, and any other at each pixel,
// by the same function. LIT is then `out` and `in`, or else nothing, which makes these plain variables.
#pragma use light
varying vec3 vAt;
varying vec2 vSheet;
varying float vDamp;
flat varying vec2 vSlot;

#ifndef FINE
varying vec3 vNormal;
// Where the light map is read, exposure and flicker.
varying vec4 vAir;
varying float vClarity;
flat varying vec4 vTangent;
#endif

// These are as in `Light`, but their directions are along u, along v and out of the stone, and the haze has dimmed
// them. Each number here costs a software renderer as much as three operations at every pixel.
LIT vec3 vTorch;
LIT vec3 vFill;
LIT vec3 vLean;
LIT vec3 vHalfway;
LIT vec3 vSheen;
LIT float vPool;
LIT float vOpenness;
LIT vec3 vUp;
LIT float vWindow;
LIT float vHaze;

// On low quality the vertices go further, and say what each channel of a texel comes to on the screen.
#if defined(PLAIN) && defined(FINE)
#define FLAT
varying vec3 vBlack;
varying vec3 vRamp;
#endif

#ifdef LIGHTS_HERE
// An exposure above 1 is the sky's light, and 3 is a window, as in face.ts.
void lightStone(vec3 normal, vec4 tangent, vec4 air, float clear) {
  Light light = lightAt(vAt, air.xy, normal, air.w);
  mat3 frame = mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal);
  float exposure = min(air.z, 1.0);
  float isWindow = step(2.5, air.z);
  vec3 sky = skyTint.rgb * ((air.z - exposure) * 0.7 * (1.0 - isWindow));
  vHaze = 1.0 - clear;
  float seen = survival(vHaze);
  exposure *= exposure * seen;
  vFill = light.fill * exposure + sky * seen;
  vTorch = light.torch * exposure * frame;
  vLean = light.lean * frame;
  vHalfway = light.halfway * frame;
  vSheen = light.sheen * (exposure * 0.3);
  vPool = light.pool;
  vOpenness = light.openness;
  vUp = vec3(0.0, 1.0, 0.0) * frame;
  vWindow = isWindow * 1.7 * seen;
}
#endif
