#pragma use world
attribute vec3 position;
// x, height, y and a seed.
attribute vec4 place;
// Half-width, half-height, kind, and how much it hides what is behind.
attribute vec4 shape;
// Colour and strength.
attribute vec4 look;

varying vec2 vAt;
flat varying vec3 vShape;
flat varying vec4 vLook;

void main() {
  vec3 toEye = eye.xyz - place.xyz;
  float away = length(toEye);
  vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-5);
  // Glows face the eye and come forward, clear of their wall. Flames and beams stay upright.
  bool isGlow = shape.z == 0.0;
  vec3 up = isGlow ? cross(toEye / away, right) : vec3(0.0, 1.0, 0.0);
  vec3 at = place.xyz + right * (position.x * shape.x) + up * (position.y * shape.y);
  if (isGlow) at = mix(at, eye.xyz, min(0.5, shape.x / away));
  vAt = position.xy;
  vShape = vec3(shape.zw, place.w);
  vLook = vec4(look.rgb, look.a * sqrt(clarity(place.xyz)) * smoothstep(0.15, 0.6, away));
  gl_Position = project(at);
}
