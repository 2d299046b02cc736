#pragma use quad

void main() {
  vec2 at = vAt / vShape.xy;
  float core = max(0.0, 1.0 - dot(at, at));
  gl_FragColor = vec4(0.0, 0.0, 0.0, min(1.0, core * core * 1.5) * vLook.a);
}
