varying vec3 vAt;
varying vec3 vNormal;
varying vec3 vGrain;
varying vec4 vColour;
// Gloss, metalness, glow and flicker.
varying vec4 vSurface;
// Where the light map is read, clarity, and how much grain shows at this distance.
varying vec4 vAir;
// Highlight, how much it is picked out of the dark, and the flash of a blow.
varying vec3 vAccent;
