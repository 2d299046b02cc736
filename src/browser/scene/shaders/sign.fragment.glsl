#pragma use quad
#pragma use sprite-kinds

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
  return inked(along < vShape.z ? diamond : abs(diamond + 0.08) - 0.09, 0.24);
}

void main() {
  gl_FragColor = (vShape.x == SLEEP ? letterZ() : pips()) * vLook.a;
}
