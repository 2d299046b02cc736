// vAt is across and ahead, in cells.
#pragma use quad
uniform vec4 eye;

// As in decals.ts.
const float STEP = 1.0;
const float BONK = 2.0;
const float STRIKE = 3.0;
const float BLAST = 4.0;
const float DANGER = 5.0;
const float MYSTERY = 6.0;
const float PENDING = 7.0;
const float RING = 8.0;
const float DIAMOND = 9.0;
const float ARROW = 10.0;
const float EYE = 11.0;

float toSegment(vec2 at, vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(at - from - along * clamp(dot(at - from, along) / dot(along, along), 0.0, 1.0));
}

// A burst of eight points, round a pip for each turn that is left.
float burst() {
  vec2 folded = abs(vAt);
  folded = vec2(max(folded.x, folded.y), min(folded.x, folded.y));
  vec2 turned = vec2(folded.x + folded.y, folded.x - folded.y) * 0.707;
  float star = min(folded.x * 0.55 + folded.y * 0.835, turned.x * 0.55 + turned.y * 0.835) - 0.235;
  float last = (vShape.w - 1.0) * 0.5;
  float pip = length(vec2(vAt.x - (clamp(floor(vAt.x / 0.135 + last + 0.5), 0.0, last * 2.0) - last) * 0.135, vAt.y));
  return min(abs(star), vShape.w > 0.0 ? pip - 0.036 : star + 0.13);
}

// The floor is seen at a slant, and its near edge not at all, so pictures are drawn long and far in the cell.
vec2 upright() {
  return vec2(vAt.x, (vAt.y - 0.1) * 0.62);
}

float brokenHeart() {
  vec2 at = upright();
  vec2 folded = vec2(abs(at.x), at.y);
  vec2 turned = vec2(folded.x + folded.y, folded.y - folded.x) * 0.707 + 0.035;
  float heart = min(max(abs(turned.x) - 0.085, abs(turned.y) - 0.085), length(turned - vec2(0.085, 0.0)) - 0.085);
  float crack = abs(at.x + (abs(fract(at.y * 7.0) - 0.5) - 0.25) * 0.09);
  return max(heart, 0.024 - crack);
}

float query() {
  vec2 at = upright();
  float hook = at.x < 0.0 && at.y < 0.08 ? 1.0 : abs(length(at - vec2(0.0, 0.08)) - 0.08);
  return min(min(hook, toSegment(at, vec2(0.0), vec2(0.0, -0.06))), length(at + vec2(0.0, 0.16))) - 0.014;
}

float intent(float frame, float border) {
  vec2 at = vec2(fract(vAt.x + vShape.x) - 0.5, vAt.y);
  if (vShape.w > 0.0) at = vec2(at.x - at.y, at.x + at.y) * 0.707;
  at.x = abs(at.x);
  if (vShape.z == STEP) {
    float chevrons = abs(abs(at.y + at.x * 0.8 - 0.09) - 0.11) * 0.78 - 0.014;
    return min(frame, max(chevrons, at.x - 0.2));
  }
  if (vShape.z == BONK) return min(frame, max(abs(at.x - abs(at.y)) * 0.707 - 0.016, at.x + abs(at.y) - 0.42));
  return min(border, abs(abs(at.x - 0.075) - 0.075) - 0.03 * (1.0 - abs(at.y) / 0.2));
}

// The distance to the middle of a mark's strokes. Each kind has a shape of its own, so colour is never the only sign.
float strokes() {
  vec2 inside = vShape.xy - 0.07 - abs(vAt);
  float border = abs(min(inside.x, inside.y));
  float frame = max(border, max(inside.x, inside.y) - 0.2);
  vec2 folded = vec2(abs(vAt.x), vAt.y);
  if (vShape.z <= STRIKE) return intent(frame, border);
  if (vShape.z == BLAST) return min(frame, burst());
  if (vShape.z == DANGER) return min(border - 0.006, brokenHeart());
  if (vShape.z == MYSTERY) return min(border - 0.006, query());
  if (vShape.z == PENDING) return min(frame, length(vec2(abs(folded.x - 0.08) - 0.08, upright().y)) - 0.025);
  if (vShape.z == RING) return abs(length(vAt) - vShape.x + 0.13) - 0.006;
  if (vShape.z == DIAMOND) return abs(folded.x + abs(vAt.y) - 0.36) * 0.707 - 0.008;
  if (vShape.z == EYE) return min(abs(length(abs(vAt) + vec2(0.0, 0.22)) - 0.38), length(vAt) - 0.05);
  if (vShape.z == ARROW) {
    vec2 tip = vec2(0.0, 0.2);
    return min(toSegment(folded, tip, vec2(0.0, -0.4)), toSegment(folded, tip, vec2(0.13, 0.0))) - 0.012;
  }
  return border - 0.012;
}

void main() {
  float away = strokes();
  float blur = fwidth(away) * 0.7 + 0.002;
  float line = clamp((0.011 - away) / blur + 0.5, 0.0, 1.0);
  float glow = clamp(1.0 - away / 0.07, 0.0, 1.0);
  float pulse = 0.88 + 0.12 * sin(eye.w * 4.0 - vAt.y * 7.0);
  // The shade under a mark fills its cell only if it has a frame.
  float ground = vShape.z < RING ? 1.0 : glow;
  float shade = vShape.z == DANGER || vShape.z == MYSTERY ? 0.5 : 0.12;
  vec3 light = vLook.rgb * (line * pulse + glow * glow * 0.22 + 0.035 * ground);
  gl_FragColor = vec4(light, mix(shade * ground, 0.97, line)) * vLook.a;
}
