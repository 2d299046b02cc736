#pragma use quad
#pragma use sprite-kinds
uniform vec4 eye;

// A tumbling shard, lit on one facet.
vec4 chip() {
  vec2 turn = vec2(cos(vShape.z + eye.w * 9.0), sin(vShape.z + eye.w * 9.0));
  vec2 at = vec2(dot(vAt, turn), vAt.y * turn.x - vAt.x * turn.y);
  float inside = step(abs(at.x + at.y * 0.3) + abs(at.y) * 1.1, 0.9) * step(at.x, 0.55);
  return vec4(vLook.rgb * (at.x * at.y > 0.0 ? 1.0 : 0.55), 1.0) * inside;
}

vec4 streak() {
  float core = 1.0 - abs(vAt.x);
  float throb = 0.85 + 0.15 * sin(vAt.y * 1.4 / vShape.w - eye.w * 40.0);
  float ends = min(1.0, (1.0 - abs(vAt.y)) * 14.0);
  return vec4(vLook.rgb * (core * core * throb) + smoothstep(0.8, 1.0, core) * 0.6, 0.0) * ends;
}

vec4 star() {
  float rays = max(0.0, 1.0 - sqrt(abs(vAt.x)) - sqrt(abs(vAt.y)));
  float core = max(0.0, 1.0 - length(vAt));
  return vec4(vLook.rgb * (rays * 3.0 + core * core * core * core), 0.0);
}

void main() {
  gl_FragColor = (vShape.x == CHIP ? chip() : vShape.x == STREAK ? streak() : star()) * vLook.a;
}
