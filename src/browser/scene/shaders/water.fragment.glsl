#pragma use light
#pragma use wet
varying vec3 vAt;
varying vec4 vAir;
flat varying vec4 vBanks;

const vec3 DEEP = vec3(0.003, 0.017, 0.028);
const vec3 SHALLOW = vec3(0.06, 0.13, 0.14);

void main() {
  vec2 at = vAt.xz;
  vec2 swell = sin(vec2(at.x * 3.1 + at.y * 1.7, at.y * 3.7 - at.x * 1.3) + eye.w * vec2(0.9, -1.1));
  vec2 ripple = sin(vec2(at.x * 11.0 - at.y * 5.0, at.y * 13.0 + at.x * 4.0) + swell.yx * 2.2 + eye.w * vec2(-1.9, 2.3));
  vec2 fine = sin(vec2(at.x * 17.0 + at.y * 29.0, at.y * 23.0 - at.x * 27.0) + ripple.yx * 1.5 + eye.w * vec2(3.1, -2.7));
  // Far off, fine ripples are smaller than a pixel.
  vec2 slope = swell * 0.012 + ripple * 0.022 + (fine * 0.04 + dripRing(at) * 0.5) / (1.0 + distance(at, eye.xz));
  vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));
  vec3 mirrored = reflect(normalize(vAt - eye.xyz), normal);
  vec2 slant = mirrored.xz / max(mirrored.y, 0.07);
  float grazing = 1.0 - max(mirrored.y, 0.0);

  float fire = flames(vAt, slant) + torchlight(vAt, slant, 0.3) * 0.22;
  float sky = textureLod(coolMap, (at + slant * 0.7) / MAP_SIDE, 0.0).b;
  vec3 vault = gloomTint.rgb * 0.4 + hazeTint.rgb * 0.6;
  vec3 mirror = vault * (1.0 + dot(slope, mirrored.xz) * 22.0) + torchTint.rgb * (fire * vAir.z * 0.8) + skyTint.rgb * (sky * sky * 0.5);

  vec4 gaps = mix(vec4(1.0), 0.5 + vec4(vAir.y, -vAir.x, -vAir.y, vAir.x), vBanks);
  float shore = min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)) + (ripple.x + swell.y) * 0.012;
  float shallow = max(0.0, 1.0 - shore * 4.0);
  float crest = max(0.0, 1.0 - abs(ripple.x + ripple.y + fine.x * 0.3 + swell.x * 0.5) * 3.0);
  vec3 body = mix(DEEP, SHALLOW, shallow * shallow + crest * crest * 0.2 + 1.0 - smoothstep(0.015, 0.035, shore));
  vec3 diffuse = diffuseOf(lightAt(vAt, at, normal, vAir.z), normal);
  vec3 colour = body * (diffuse + 0.1) + mirror * (0.15 + 0.6 * grazing * grazing);
  gl_FragColor = develop(colour * survival(vAir.w), vAir.w);
}
