#pragma use hide

void main() {
#ifdef PLAIN
  gl_FragColor = vec4(vShaded, 1.0);
#else
  gl_FragColor = hideColour();
#endif
}
