// A model's surface, for both stages.
#pragma use palette
// From the surface to the eye.
varying vec3 vView;
varying vec3 vNormal;
// Where its grain is read, and how much shows at this distance.
varying vec4 vGrain;
varying vec4 vColour;
// Gloss, metalness and glow.
varying vec3 vSurface;
// Highlight, how much it is picked out of the dark, and the flash of a blow.
varying vec3 vAccent;
// A model's triangles are small, so it is lit at its vertices. These are as in `Light`.
varying vec3 vDiffuse;
varying vec3 vHalfway;
varying vec3 vSheen;
varying float vHaze;
// On low quality its whole colour is found there.
varying vec3 vShaded;

const vec3 HIGHLIGHT = vec3(1.0, 0.72, 0.3);
const vec3 FLASH = vec3(1.0, 0.4, 0.26);
const vec3 GHOST = vec3(0.5, 0.34, 1.0);
const vec3 KEY = vec3(0.95, 0.72, 0.55);
const vec3 RIM = vec3(0.12, 0.2, 0.36);

// As it is on the screen.
vec4 hideColour() {
  // Colour and slope are held per vertex, so the grain of rough surfaces is added here.
  vec3 warp = zigzag(vGrain.yzx * 0.43 + zigzag(vGrain.zxy * 0.19) * 2.2);
  vec3 normal = normalize(vNormal + warp * (0.6 * vGrain.w));
  vec3 view = vView;
  float edge = 1.0 - abs(dot(normal, view));
  // What matters to play has a light of its own, from above the player's left shoulder.
  float key = max(dot(normal, vec3(view.x * 0.6 - view.z * 0.5, 0.62, view.z * 0.6 + view.x * 0.5)), 0.0);
  vec3 diffuse = vDiffuse + KEY * (key * key * vAccent.y);
  vec3 specular = vSheen * highlight(normal, vHalfway, vSurface.x) + KEY * (glint(key, 5.0) * vSurface.x * vAccent.y * 0.9);
  float grain = dot(zigzag(vGrain.xyz + warp * 2.6), warp.zxy) * 3.0 * vGrain.w;
  vec3 colour = vColour.rgb * (1.0 + grain) * diffuse * (1.0 - 0.55 * vSurface.y) + specular * mix(vec3(0.14), vColour.rgb * 2.0, vSurface.y);
  // Metal mirrors a room in outline: a dark floor, a belt of torchlight, and the gloom of the vault.
  float rise = 2.0 * (1.0 - edge) * normal.y - view.y;
  float belt = max(0.0, 1.0 - abs(rise - 0.3) * 3.2);
  vec3 room = KEY * (belt * belt * 1.5) + RIM * (max(rise, 0.0) * 2.2);
  colour += (vColour.rgb + 0.03) * room * (vSurface.x * vSurface.y * vAccent.y);
  colour += RIM * (edge * edge * edge * vAccent.y * 0.5);
  colour = mix(colour * vColour.a, vColour.rgb * 2.6, vSurface.z);
  colour += HIGHLIGHT * (vAccent.x * (colour * 0.7 + vColour.rgb * (0.1 * vColour.a) + edge * edge * 0.07));
  colour += FLASH * (vAccent.z * (0.06 + vColour.rgb * 0.8 + edge * edge * 0.8));
  colour = mix(colour, GHOST * (0.05 + 0.1 * key + edge * edge * 0.9), step(1.5, vAccent.z));
  return develop(colour * survival(vHaze), vHaze);
}
