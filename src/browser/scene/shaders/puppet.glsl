// place.w: yaw.
// shape: scale across and up; frame; and a highlight if positive, a flash if negative, or a ghost if -2.
// look: how far to move where the light is read, east and south; exposure; how much it is picked out of the dark.
#pragma use instance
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
void pose(vec3 origin, mat3 toMap) {
  mat3x4 joint = mat3x4(poseRow(0), poseRow(1), poseRow(2));
  vAt = origin + toMap * ((vec4(position, 1.0) * joint) * shape.xyx);
  vNormal = toMap * (vec4(normal.xyz, 0.0) * joint);
  vColour = vec4(colour.rgb * colour.rgb, colour.a * look.z);
  vSurface = vec4(surface.yzw, flicker(vAt.xz));
  float away = distance(vAt, eye.xyz);
  vAir = vec4(mix(vAt.xz, origin.xz, 0.35) + look.xy, clarity(vAt), min(1.0, 2.5 / away));
  vGrain = position * 95.0;
  float highlight = max(0.0, shape.w) * (0.8 + 0.2 * sin(eye.w * 4.0));
  vAccent = vec3(highlight, look.w * clamp(0.3 + 0.25 * away, 0.0, 1.25), max(0.0, -shape.w));
}
