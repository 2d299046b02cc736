#pragma use world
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

varying vec3 vAt;
varying vec3 vNormal;
varying vec4 vSheet;
// Exposure, damp, flicker and clarity.
varying vec4 vAir;
flat varying vec4 vTangent;
flat varying vec2 vSlot;

void main() {
  vSlot = paint.x < 0.0 ? texelFetch(cells, ivec2(paint.yz) + 1, 0).rg * 255.0 : paint.xy;
  vec2 slow = position.xz * 0.9 + position.y * vec2(1.3, -0.9);
  float damp = sin(slow.x + 1.7 * sin(slow.y * 0.8)) * sin(slow.y * 1.1 + 1.3 * sin(slow.x * 0.7));
  vAt = position;
  vNormal = normal;
  vTangent = tangent;
  vSheet = vec4(sheet.xy, probe);
  vAir = vec4(sheet.z, damp + 0.35 - min(abs(position.y), 0.35), flicker(position.xz), clarity(position));
  gl_Position = project(position);
}
