/** A longitude and a latitude in turn, each as a step from the one before, as `scripts/generate/encode-line.mjs` writes them. */
export function readLine(text: string, unitsPerDegree: number): [longitude: number, latitude: number][] {
  let [x, y] = [0, 0];
  return [...text.matchAll(/([^,]+),([^,]+)/g)].map(([, east, north]) => [
    (x += Number(east)) / unitsPerDegree,
    (y += Number(north)) / unitsPerDegree,
  ]);
}
