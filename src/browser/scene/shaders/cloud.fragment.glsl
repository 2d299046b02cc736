#pragma use quad
#pragma use sprite-kinds
uniform vec4 eye;

// A lumpy ball: 1 at its heart, and 0 at its ragged edge.
float billow() {
  vec2 warp = sin(vAt.yx * 4.3 + vShape.z + eye.w * 0.9);
  vec2 lumps = sin(vAt * 6.1 + warp * 1.7 + vShape.z * 1.7);
  return max(0.0, 1.0 - dot(vAt, vAt)) * (0.78 + 0.22 * lumps.x * lumps.y + 0.1 * warp.x);
}

// Its strength is its heat: as that falls, white gives way to yellow, red and soot.
vec4 fireball(float body) {
  vec2 curl = sin(vAt * 13.0 + sin(vAt.yx * 9.0 + vShape.z + body * 7.0) * 1.6 - eye.w * vec2(2.0, 7.0));
  body *= 0.86 + 0.2 * abs(curl.x + curl.y * 0.8) - 0.08 * curl.y;
  float heat = body * vLook.a * vLook.a * 0.95;
  vec3 colour = 1.04 - exp(-heat * vec3(3.6, 1.3 * min(1.3, heat + 0.6), 0.1 + 0.36 * heat));
  return vec4(colour, 0.9) * (smoothstep(0.12, 0.5, body) * min(1.0, vLook.a * 3.0));
}

void main() {
  float body = billow();
  vec4 puff = vec4(vLook.rgb * (0.9 + 0.3 * vAt.y), vShape.y) * min(1.0, body * body * vLook.a);
  gl_FragColor = vShape.x == FIREBALL ? fireball(body) : puff;
}
