// All of the terrain's fragment shader but `finish`, which each theme has its own of.
#pragma use light
#pragma use stone
uniform highp sampler2DArray albedo0;
uniform highp sampler2DArray surface0;
uniform highp sampler2DArray albedo1;
uniform highp sampler2DArray surface1;

struct Stone {
  // Colour, as on the screen, and gloss.
  vec4 texel;
  vec3 albedo;
  vec3 normal;
};

vec3 finish(Stone stone);

// Damp takes the darker stone first.
Stone stained(Stone stone, vec3 stain) {
  float damp = clamp(vAir.y * 1.3 + (0.42 - stone.texel.r) * 5.0, 0.0, 1.0);
  stone.albedo *= mix(vec3(1.0), stain, damp);
  return stone;
}

Light lightOn(Stone stone, float dapple) {
  return lightAt(vAt, vSheet.zw, stone.normal, stone.texel.a, vAir.z, dapple);
}

// An exposure above 1 is the sky's light, and 3 is a window, as in face.ts.
vec3 shade(Stone stone, Light light) {
  float exposure = min(vAir.x, 1.0);
  vec3 colour = (stone.albedo * light.diffuse + light.specular * 0.3) * (exposure * exposure);
  vec3 sky = vAir.x > 2.5 ? stone.texel.rgb * stone.texel.rgb * (stone.texel.a * 1.7) : stone.albedo * skyTint.rgb * (vAir.x - exposure) * 0.7;
  return colour + sky;
}

void main() {
  vec3 where = vec3(vSheet.xy, vSlot.y);
  vec4 texel;
  // The slopes along u and v.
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
  gl_FragColor = develop(finish(Stone(texel, texel.rgb * texel.rgb, normal)), vAir.w);
}
