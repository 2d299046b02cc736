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
