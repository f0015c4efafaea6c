// Plain JavaScript, so that a worker thread can load it from the sources as well as from the build.
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

/** @type {unknown} */
const given = workerData;
const { bytes, maxPixels } = /** @type {{ bytes: Uint8Array, maxPixels: number }} */ (given);

try {
  const [image] = await decode.all({ buffer: bytes });
  // The file's first image need not be the one whose size its header gave.
  const size = /** @type {{ width: number, height: number }} */ (/** @type {unknown} */ (image));
  if (!image || size.width * size.height > maxPixels) throw new RangeError('No image within the limit.');
  const { width, height, data } = await image.decode();
  parentPort?.postMessage({ width, height, data }, [/** @type {ArrayBuffer} */ (data.buffer)]);
} catch {
  parentPort?.postMessage('damaged');
}
