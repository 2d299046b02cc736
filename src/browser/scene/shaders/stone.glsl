varying vec3 vAt;
varying vec3 vNormal;
// u and v, and where the light map is read.
varying vec4 vSheet;
// Exposure, damp, flicker and clarity.
varying vec4 vAir;
flat varying vec4 vTangent;
flat varying vec2 vSlot;
