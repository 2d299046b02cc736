#pragma use world
attribute vec3 position;
// The three vectors of an instance, as in batch.ts. `place` begins with x, height and y.
attribute vec4 place;
attribute vec4 shape;
attribute vec4 look;
