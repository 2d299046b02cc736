#pragma use quad
#pragma use sprite-kinds
uniform vec4 eye;

vec4 flame() {
  float time = eye.w * 7.0 + vShape.z;
  float up = vAt.y * 0.5 + 0.5;
  float x = vAt.x + up * (0.26 * sin(up * 6.0 - time) + 0.14 * sin(up * 13.0 - time * 1.9));
  float tongues = sin(x * 9.0 + sin(up * 7.0 - time * 1.3) * 1.6) * sin(up * 9.0 - time * 1.7 + x * 3.0);
  float width = sqrt(up) * (1.0 - up) * 1.9;
  float heat = clamp((width - abs(x) + tongues * 0.24 * up - 0.08) * 2.1, 0.0, 1.0) * (1.2 - up * 0.65);
  vec3 colour = vec3(1.0, 0.3, 0.04) * smoothstep(0.0, 0.35, heat) + vec3(0.2, 0.62, 0.2) * smoothstep(0.25, 0.8, heat);
  return vec4(colour + vec3(0.0, 0.1, 0.45) * smoothstep(0.75, 1.1, heat), smoothstep(0.0, 0.5, heat) * 0.8);
}

vec4 beam() {
  float time = eye.w * 0.6 + vShape.z;
  float across = 1.0 - vAt.x * vAt.x;
  float rays = 0.72 + 0.17 * sin(vAt.x * 8.0 + time) + 0.11 * sin(vAt.x * 19.0 - time * 1.7);
  float up = vAt.y * 0.5 + 0.5;
  return vec4(vLook.rgb * (across * across * rays * (1.0 - up) * min(1.0, up * 14.0)), 0.0);
}

void main() {
  gl_FragColor = (vShape.x == FLAME ? flame() : beam()) * vLook.a;
}
