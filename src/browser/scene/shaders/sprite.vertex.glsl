// place.w: a seed; a streak's yaw; or how many pips are full.
// shape: half-width; half-height; kind; and how much it hides what is behind, or half a streak's rise.
#pragma use instance
#pragma use quad
#pragma use sprite-kinds

void main() {
  vec3 toEye = eye.xyz - place.xyz;
  float away = length(toEye);
  vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-5);
  // Flames and beams stay upright, a streak turns about its length, and the rest face the eye.
  vec3 up = (shape.z < STREAK ? vec3(0.0, 1.0, 0.0) : cross(toEye / away, right)) * shape.y;
  if (shape.z == STREAK) {
    up = vec3(sin(place.w) * shape.y, shape.w, -cos(place.w) * shape.y);
    right = normalize(cross(up, toEye) + 1e-5);
  }
  vec3 at = place.xyz + right * (position.x * shape.x) + up * position.y;
  // They come forward, clear of their wall and the floor.
  if (shape.z > STREAK) at = mix(at, eye.xyz, min(0.5, shape.x / away));
  vAt = position.xy;
  vShape = vec4(shape.zw, place.w, shape.x / shape.y);
  vLook = vec4(look.rgb, look.a * sqrt(clarity(place.xyz)) * smoothstep(0.12, 0.4, away));
  gl_Position = project(at);
}
