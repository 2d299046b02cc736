#pragma use quad
uniform vec4 eye;

void main() {
  float up = vAt.y * 0.5 + 0.5;
  float x = vAt.x * (1.0 + 0.15 * up);
  float across = max(0.0, 1.0 - x * x);
  float time = eye.w * 0.35 + vShape.z;
  float rays = 0.7 + 0.18 * sin(x * 7.0 + time) + 0.12 * sin(x * 17.0 - time * 1.6);
  float along = smoothstep(0.0, 0.3, up) * (0.45 + 0.55 * up) * min(1.0, (1.0 - up) * 10.0);
  gl_FragColor = vec4(vLook.rgb, 0.35) * (across * rays * along * vLook.a);
}
