import { Worker } from 'node:worker_threads';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';

/** Upright RGBA, in the colour space of the file's own profile. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

type Outcome = Pixels | 'damaged' | 'slow';

/** Each file gets a thread of its own, since WebAssembly gives memory back only when its thread ends. */
export async function decodeHeic(bytes: Buffer, timeoutMs = 60_000): Promise<Outcome> {
  const worker = new Worker(new URL('./heic-worker.js', import.meta.url), {
    workerData: { bytes, maxPixels: FILE_LIMITS.heicPixels },
    execArgv: [],
    // libheif prints its complaints, which would break the log's JSON lines.
    stdout: true,
  });
  worker.stdout.resume();
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      timer = setTimeout(resolve, timeoutMs, 'slow');
      worker.once('message', resolve).on('error', reject);
      worker.once('exit', () => resolve('damaged'));
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
