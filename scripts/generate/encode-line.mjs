// @ts-check
// How the bundled border and map store a line. `web/domain/places/read-line.ts` reads it.

/** @typedef {[longitude: number, latitude: number]} Position */

/**
 * By the method of Douglas and Peucker.
 * @param {Position[]} line
 * @param {(at: Position) => number} tolerance How far the line may move there, in degrees.
 * @returns {Position[]}
 */
export function simplified(line, tolerance) {
  const [[ax, ay] = [0, 0], [bx, by] = [0, 0]] = [line[0], line.at(-1)];
  const length = Math.hypot(bx - ax, by - ay);
  const offsets = line.map(
    ([x, y]) =>
      (length ? Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length : Math.hypot(x - ax, y - ay)) /
      tolerance([x, y]),
  );
  const widest = offsets.reduce((most, offset) => Math.max(most, offset));
  if (widest <= 1) return line.filter((_, at) => at === 0 || at === line.length - 1);
  const cut = offsets.indexOf(widest);
  return [
    ...simplified(line.slice(0, cut + 1), tolerance),
    ...simplified(line.slice(cut), tolerance).slice(1),
  ];
}

/**
 * Whole numbers, each as the difference from the position before.
 * @param {Position[]} line
 * @param {number} unitsPerDegree
 */
export function encode(line, unitsPerDegree) {
  const values = line.flat().map((degrees) => Math.round(degrees * unitsPerDegree));
  return values.map((value, at) => value - (values[at - 2] ?? 0)).join();
}
