#pragma use world
attribute vec3 position;
attribute vec4 normal;
// sRGB, and occlusion.
attribute vec4 colour;
// Joint, gloss, metalness and glow.
attribute vec4 surface;
// x, height, y and yaw.
attribute vec4 place;
// Scale across and up, frame, and highlight.
attribute vec4 shape;
// How far to move where the light is read, east and south; the exposure; and how much it is picked out of the dark.
attribute vec4 look;
uniform highp sampler2D poses;

varying vec3 vAt;
varying vec3 vNormal;
varying vec3 vGrain;
varying vec4 vColour;
varying vec4 vSurface;
varying vec4 vAir;
varying vec2 vAccent;

vec4 poseRow(int row) {
  ivec2 texel = ivec2(int(surface.x * 255.0 + 0.5) * 3 + row, int(shape.z));
  return mix(texelFetch(poses, texel, 0), texelFetch(poses, texel + ivec2(0, 1), 0), fract(shape.z));
}

void main() {
  mat3x4 pose = mat3x4(poseRow(0), poseRow(1), poseRow(2));
  float sine = sin(place.w);
  float cosine = cos(place.w);
  mat3 toMap = mat3(cosine, 0.0, sine, 0.0, 1.0, 0.0, sine, 0.0, -cosine);
  vAt = place.xyz + toMap * ((vec4(position, 1.0) * pose) * shape.xyx);
  vNormal = toMap * (vec4(normal.xyz, 0.0) * pose);
  vColour = vec4(colour.rgb * colour.rgb, colour.a * look.z);
  vSurface = vec4(surface.yzw, flicker(vAt.xz));
  vAir = vec4(mix(vAt.xz, place.xz, 0.35) + look.xy, clarity(vAt), min(1.0, 2.5 / distance(vAt, eye.xyz)));
  vGrain = position * 95.0;
  vAccent = vec2(shape.w * (0.8 + 0.2 * sin(eye.w * 4.0)), look.w * clamp(0.3 + 0.25 * distance(vAt, eye.xyz), 0.0, 1.25));
  gl_Position = project(vAt);
}
