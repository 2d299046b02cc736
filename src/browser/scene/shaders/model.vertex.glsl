#pragma use puppet

void main() {
  float sine = sin(place.w);
  float cosine = cos(place.w);
  vec3 at = pose(place.xyz, mat3(cosine, 0.0, sine, 0.0, 1.0, 0.0, sine, 0.0, -cosine));
  dress(at, mix(at.xz, place.xz, 0.35) + look.xy);
  gl_Position = project(at);
}
