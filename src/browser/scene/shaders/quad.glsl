varying vec2 vAt;
flat varying vec4 vShape;
// Colour and strength.
flat varying vec4 vLook;
