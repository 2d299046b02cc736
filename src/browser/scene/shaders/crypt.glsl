vec3 finish(Stone stone) {
  return shade(stained(stone, vec3(0.52, 0.66, 0.4)), 1.0, 1.0);
}
