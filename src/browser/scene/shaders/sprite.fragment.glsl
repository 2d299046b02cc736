// vShape: kind, cover, seed and aspect ratio.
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

// A lumpy ball: 1 at its heart, and 0 at its ragged edge.
float billow() {
  vec2 warp = sin(vAt.yx * 4.3 + vShape.z + eye.w * 0.9);
  vec2 lumps = sin(vAt * 6.1 + warp * 1.7 + vShape.z * 1.7);
  return max(0.0, 1.0 - dot(vAt, vAt)) * (0.78 + 0.22 * lumps.x * lumps.y + 0.1 * warp.x);
}

// Its strength is its heat: as that falls, white gives way to yellow, red and soot.
vec4 fireball() {
  float body = billow();
  vec2 curl = sin(vAt * 13.0 + sin(vAt.yx * 9.0 + vShape.z + body * 7.0) * 1.6 - eye.w * vec2(2.0, 7.0));
  body *= 0.86 + 0.2 * abs(curl.x + curl.y * 0.8) - 0.08 * curl.y;
  float heat = body * vLook.a * vLook.a * 0.95;
  vec3 colour = 1.04 - exp(-heat * vec3(3.6, 1.3 * min(1.3, heat + 0.6), 0.1 + 0.36 * heat));
  return vec4(colour, 0.9) * (smoothstep(0.12, 0.5, body) * min(1.0, vLook.a * 3.0));
}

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

// A bright shape in a dark outline, which reads against anything.
vec4 inked(float away, float outline) {
  float blur = fwidth(away) + 0.01;
  return vec4(vLook.rgb * clamp(0.5 - away / blur, 0.0, 1.0), clamp(0.5 + (outline - away) / blur, 0.0, 1.0));
}

vec4 letterZ() {
  float bars = max(abs(abs(vAt.y) - 0.55) - 0.1, abs(vAt.x) - 0.55);
  float slant = max(abs(vAt.x - vAt.y * 0.8) * 0.78 - 0.12, abs(vAt.y) - 0.55);
  return inked(min(bars, slant), 0.14);
}

// A row of diamonds: solid for the health that is left, and hollow for what is lost.
vec4 pips() {
  float along = (vAt.x * 0.5 + 0.5) * vShape.w;
  float diamond = abs(fract(along) * 2.0 - 1.0) + abs(vAt.y) - 0.74;
  return inked(along < vShape.z ? diamond : abs(diamond + 0.05) - 0.04, along < vShape.z ? 0.24 : 0.2);
}

vec4 paint() {
  float kind = vShape.x;
  if (kind == GLOW) {
    float core = max(0.0, 1.0 - length(vAt));
    return vec4(vLook.rgb, vShape.y) * (core * core);
  }
  if (kind == PUFF) {
    float body = billow();
    return vec4(vLook.rgb * (0.9 + 0.3 * vAt.y), vShape.y) * (body * body);
  }
  if (kind == STAR) {
    float rays = max(0.0, 1.0 - sqrt(abs(vAt.x)) - sqrt(abs(vAt.y)));
    return vec4(vLook.rgb * (rays * 3.0 + pow(max(0.0, 1.0 - length(vAt)), 4.0)), 0.0);
  }
  if (kind == FLAME) return flame();
  if (kind == BEAM) return beam();
  if (kind == STREAK) return streak();
  if (kind == CHIP) return chip();
  return kind == SLEEP ? letterZ() : pips();
}

void main() {
  gl_FragColor = vShape.x == FIREBALL ? fireball() : paint() * vLook.a;
}
