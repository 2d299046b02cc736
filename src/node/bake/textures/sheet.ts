import type { Field } from './field';

/** Rows of red, green and blue bytes. `surface` holds the slopes along u and v, and gloss. */
export interface Sheet {
  albedo: Uint8ClampedArray;
  surface: Uint8ClampedArray;
}

export function bakeSheet(field: Field, size: number, variant: number): Sheet {
  const albedo = new Uint8ClampedArray(size * size * 3);
  const surface = new Uint8ClampedArray(size * size * 3);
  const heights = new Float32Array(size * size);
  for (let i = 0; i < heights.length; i++) {
    const { colour, height, gloss } = field(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size, variant);
    albedo.set(colour, i * 3);
    heights[i] = height;
    surface[i * 3 + 2] = gloss * 255;
  }
  const heightAt = (x: number, y: number): number => heights[((y + size) % size) * size + ((x + size) % size)];
  for (let i = 0; i < heights.length; i++) {
    const [x, y] = [i % size, Math.floor(i / size)];
    const du = ((heightAt(x - 1, y) - heightAt(x + 1, y)) * size) / 2;
    const dv = ((heightAt(x, y - 1) - heightAt(x, y + 1)) * size) / 2;
    const scale = 127.5 / Math.hypot(du, dv, 1);
    surface[i * 3] = 127.5 + du * scale;
    surface[i * 3 + 1] = 127.5 + dv * scale;
  }
  return { albedo, surface };
}
