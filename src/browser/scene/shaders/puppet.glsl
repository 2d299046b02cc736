// place.w: yaw.
// shape: scale across and up; frame; and a highlight if positive, a flash if negative, or a ghost if -2.
// look: how far to move where the light is read, east and south; exposure; how much it is picked out of the dark.
#pragma use instance
#pragma use light
#pragma use hide
attribute vec4 normal;
// sRGB, and occlusion.
attribute vec4 colour;
// Joint, gloss, metalness and glow.
attribute vec4 surface;
uniform highp sampler2D poses;

vec4 poseRow(int row) {
  ivec2 texel = ivec2(int(surface.x * 255.0 + 0.5) * 3 + row, int(shape.z));
  return mix(texelFetch(poses, texel, 0), texelFetch(poses, texel + ivec2(0, 1), 0), fract(shape.z));
}

// Poses this vertex, and carries it from the model's frame into the map.
vec3 pose(vec3 origin, mat3 toMap) {
#ifdef RIGID
  mat3x4 joint = mat3x4(1.0);
#else
  mat3x4 joint = mat3x4(poseRow(0), poseRow(1), poseRow(2));
#endif
  vNormal = toMap * (vec4(normal.xyz, 0.0) * joint);
  return origin + toMap * ((vec4(position, 1.0) * joint) * shape.xyx);
}

// `probe` is where the light map is read.
void dress(vec3 at, vec2 probe) {
  float away = distance(at, eye.xyz);
  vView = (eye.xyz - at) / away;
  vColour = vec4(colour.rgb * colour.rgb, colour.a * look.z);
  vSurface = surface.yzw;
  vGrain = vec4(position * 15.0, min(1.0, 2.5 / away) * (1.0 - surface.y));
  float highlight = max(0.0, shape.w) * (0.8 + 0.2 * sin(eye.w * 4.0));
  vAccent = vec3(highlight, look.w * clamp(0.3 + 0.25 * away, 0.0, 1.25), max(0.0, -shape.w));
  vec3 outward = vNormal * inversesqrt(dot(vNormal, vNormal) + 1e-8);
  Light light = lightAt(at, probe, outward, flicker(at.xz));
  vDiffuse = diffuseOf(light, outward);
  vHalfway = light.halfway;
  vSheen = light.sheen * 0.4;
  float clear = clarity(at);
  vHaze = 1.0 - mix(clear, sqrt(clear), surface.w);
#ifdef PLAIN
  vGrain = vec4(0.0);
  vShaded = hideColour().rgb;
#endif
}
