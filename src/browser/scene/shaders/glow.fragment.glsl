#pragma use quad

void main() {
  float core = max(0.0, 1.0 - length(vAt));
  gl_FragColor = vec4(vLook.rgb, vShape.y) * (core * core * vLook.a);
}
