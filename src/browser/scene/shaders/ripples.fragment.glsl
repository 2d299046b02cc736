#pragma use quad
uniform vec4 eye;

void main() {
  float ring = max(0.0, sin(length(vAt) * 34.0 - eye.w * 3.0));
  float fade = 1.0 - smoothstep(0.45, 1.0, length(vAt / vShape.xy));
  gl_FragColor = vec4(vLook.rgb * (ring * ring * ring + 0.2), 0.5) * (vLook.a * fade);
}
