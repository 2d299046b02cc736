// vAt is across and ahead, in cells.
#pragma use quad
uniform vec4 eye;

// As in decals.ts.
const float STEP = 1.0;
const float BONK = 2.0;
const float BLAST = 4.0;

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

// The distance to the middle of a mark's strokes. Each kind has a shape of its own, so colour is never the only sign.
float strokes() {
  vec2 inside = vShape.xy - 0.07 - abs(vAt);
  float frame = max(abs(min(inside.x, inside.y)), max(inside.x, inside.y) - 0.2);
  if (vShape.z == BLAST) return min(frame, burst());
  vec2 at = vec2(fract(vAt.x + vShape.x) - 0.5, vAt.y);
  if (vShape.w > 0.0) at = vec2(at.x - at.y, at.x + at.y) * 0.707;
  at.x = abs(at.x);
  if (vShape.z == STEP) {
    float chevrons = abs(abs(at.y + at.x * 0.8 - 0.09) - 0.11) * 0.78 - 0.014;
    return min(frame, max(chevrons, at.x - 0.2));
  }
  if (vShape.z == BONK) return min(frame, max(abs(at.x - abs(at.y)) * 0.707 - 0.016, at.x + abs(at.y) - 0.42));
  float claws = abs(abs(at.x - 0.075) - 0.075) - 0.03 * (1.0 - abs(at.y) / 0.2);
  return min(abs(min(inside.x, inside.y)), claws);
}

void main() {
  float away = strokes();
  float blur = fwidth(away) * 0.7 + 0.002;
  float line = clamp((0.011 - away) / blur + 0.5, 0.0, 1.0);
  float glow = max(0.0, 1.0 - away / 0.07);
  float pulse = 0.88 + 0.12 * sin(eye.w * 4.0 - vAt.y * 7.0);
  gl_FragColor = vec4(vLook.rgb * (line * pulse + glow * glow * 0.22 + 0.035), line * 0.85 + 0.12) * vLook.a;
}
