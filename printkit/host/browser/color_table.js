/* global module */
// Looks pixels up in a table of colors, as Pillow's Color3DLUT does on a computer.

const FULL = 255;
const CORNERS = 8;

/** Each pixel's channels: the mean of the table's entries around it, weighted by nearness. */
module.exports = function lookedUp(rgb, table, steps) {
  const channels = table.length / steps ** 3;
  const pixels = rgb.length / 3;
  const out = new Uint8ClampedArray(pixels * channels);
  const strides = [channels, channels * steps, channels * steps * steps];
  const shares = new Float64Array(3);
  const sums = new Float64Array(channels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    let first = 0;
    for (let axis = 0; axis < 3; axis++) {
      const place = (rgb[3 * pixel + axis] * (steps - 1)) / FULL;
      const below = Math.min(Math.floor(place), steps - 2);
      shares[axis] = place - below;
      first += below * strides[axis];
    }
    sums.fill(0);
    for (let corner = 0; corner < CORNERS; corner++) {
      let entry = first;
      let weight = 1;
      for (let axis = 0; axis < 3; axis++) {
        const isAbove = (corner >> axis) & 1;
        entry += isAbove * strides[axis];
        weight *= isAbove ? shares[axis] : 1 - shares[axis];
      }
      for (let at = 0; at < channels; at++) sums[at] += weight * table[entry + at];
    }
    for (let at = 0; at < channels; at++) out[pixel * channels + at] = sums[at];
  }
  return out;
};
