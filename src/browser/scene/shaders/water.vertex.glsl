// look: 1 for each side, clockwise from north, that has a bank.
#pragma use instance
varying vec3 vAt;
// Within the cell, then flicker and haze.
varying vec4 vAir;
flat varying vec4 vBanks;

void main() {
  vAt = place.xyz + vec3(position.x, 0.0, position.y) * 0.5;
  vAir = vec4(position.xy * 0.5, flicker(vAt.xz), 1.0 - clarity(vAt));
  vBanks = look;
  gl_Position = project(vAt);
}
