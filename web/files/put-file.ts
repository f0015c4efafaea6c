import { noteStatus, Unreachable, type Fetch } from '../http/http';

export type PutFile = (
  path: string,
  bytes: ArrayBuffer,
  onProgress: (share: number) => void,
) => Promise<{ status: number; text: string }>;

/** How long an upload may go without any progress. There is no limit on the whole. */
export const STALL_MS = 45_000;

/** The last bytes may still be in the system's buffers, and the server converts a photo before it answers. */
const ANSWER_MS = 180_000;

/** For pages: `fetch` tells nothing of how an upload is going. */
export const putWithProgress =
  (stop: AbortSignal): PutFile =>
  (path, bytes, onProgress) =>
    new Promise((resolve, reject) => {
      stop.throwIfAborted();
      const request = new XMLHttpRequest();
      const abort = () => {
        request.abort();
      };
      let timer = setTimeout(abort, STALL_MS);
      request.upload.onprogress = ({ loaded }) => {
        clearTimeout(timer);
        timer = setTimeout(abort, loaded < bytes.byteLength ? STALL_MS : ANSWER_MS);
        onProgress(loaded / bytes.byteLength);
      };
      request.onloadend = () => {
        clearTimeout(timer);
        stop.removeEventListener('abort', abort);
        noteStatus(request.status);
        if (request.status) resolve({ status: request.status, text: request.responseText });
        else reject(new Unreachable());
      };
      stop.addEventListener('abort', abort);
      request.open('PUT', path);
      request.send(bytes);
    });

/** For the service worker, which has only `fetch`. It cannot tell slow from stalled, so the browser sets the limit. */
export const putWithFetch =
  (send: Fetch): PutFile =>
  async (path, body) => {
    try {
      const response = await send(path, { method: 'PUT', body });
      return { status: response.status, text: await response.text() };
    } catch {
      throw new Unreachable();
    }
  };
