#pragma use light
#pragma use stone
uniform highp sampler2DArray albedo0;
uniform highp sampler2DArray surface0;
uniform highp sampler2DArray albedo1;
uniform highp sampler2DArray surface1;

const vec3 DAMP_STAIN = vec3(0.52, 0.66, 0.40);

void main() {
  vec3 where = vec3(vSheet.xy, vSlot.y);
  // Colour and gloss; and the slopes along u and v.
  vec4 texel;
  vec2 surface;
  if (vSlot.x < 0.5) {
    texel = texture(albedo0, where, -0.5);
    surface = texture(surface0, where).rg;
  } else {
    texel = texture(albedo1, where, -0.5);
    surface = texture(surface1, where).rg;
  }
  vec2 slope = surface * 2.0 - 1.0;
  vec3 normal = normalize(vNormal * 0.6 + vTangent.xyz * slope.x + cross(vNormal, vTangent.xyz) * (slope.y * vTangent.w));
#ifdef PLAIN
  // The compiler then drops the slopes' fetch, and all of the sheen.
  normal = vNormal;
  texel.a = 0.0;
#endif
  // Damp takes the darker stone first.
  float damp = clamp(vAir.y * 1.3 + (0.42 - texel.r) * 5.0, 0.0, 1.0);
  vec3 albedo = texel.rgb * texel.rgb * mix(vec3(1.0), DAMP_STAIN, damp);

  Light light = lightAt(vAt, vSheet.zw, normal, texel.a, vAir.z);
  gl_FragColor = develop((albedo * light.diffuse + light.specular * 0.3) * (vAir.x * vAir.x), vAir.w);
}
