// place.w: yaw.
// shape: half-width; half-length; kind; and a blast's countdown, or 1 for a diagonal.
#pragma use instance
#pragma use quad

void main() {
  vec2 ahead = vec2(sin(place.w), -cos(place.w));
  vAt = position.xy * shape.xy;
  vec2 at = place.xz + vec2(-ahead.y, ahead.x) * vAt.x + ahead * vAt.y;
  vShape = shape;
  vLook = vec4(look.rgb, look.a * sqrt(clarity(place.xyz)));
  gl_Position = project(vec3(at.x, place.y, at.y));
}
