// vShape.z is which of the sheet's tokens this is, and vShape.y how many it has.
#pragma use quad
uniform lowp sampler2D tokens;

void main() {
  vec4 token = texture2D(tokens, vec2((vShape.z + 0.5 + vAt.x * 0.5) / vShape.y, 0.5 - vAt.y * 0.5), -0.7);
  gl_FragColor = vec4(token.rgb, 1.0) * token.a;
}
