#pragma use puppet

void main() {
  float sine = sin(place.w);
  float cosine = cos(place.w);
  pose(place.xyz, mat3(cosine, 0.0, sine, 0.0, 1.0, 0.0, sine, 0.0, -cosine));
  gl_Position = project(vAt);
}
