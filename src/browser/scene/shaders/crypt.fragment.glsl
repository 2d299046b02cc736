#pragma use masonry
vec3 finish(Stone stone) {
  stone = stained(stone, vec3(0.52, 0.66, 0.4));
  return shade(stone, lightOn(stone, 1.0));
}
