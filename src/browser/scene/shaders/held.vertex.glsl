// Here `place` is to the right of the eye, above it and ahead of it.
#pragma use puppet
uniform mat4 view;

void main() {
  mat3 toMap = mat3(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, -1.0) * transpose(mat3(view));
  vec3 at = pose(eye.xyz + toMap * place.xyz, toMap);
  // The blade may be inside a wall, where there is no light.
  dress(at, mix(eye.xz, at.xz, 0.3));
  gl_Position = project(at);
  // A sliver of depth in front of all else, so that nothing cuts it.
  gl_Position.z = mix(-gl_Position.w, gl_Position.z, 0.01);
}
