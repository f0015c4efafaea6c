import { useEffect, useState } from 'react';
import type { FileSize } from '../../../shared/domain/files/file';
import { download } from '../../files/download';
import { readFile } from '../../files/file-cache';
import { browserFetch } from '../../http/http';
import { retryLoop } from '../../retry/loop';
import { useSession } from '../../session/session';

export interface Image {
  url?: string;
  /** Why there is no `url`: `unreachable` may pass, and `gone` is the server's word. */
  lack?: 'loading' | 'not-uploaded' | 'unreachable' | 'gone';
}

/** An image from the device, or else from the server once that has it. Pass no id for no image. */
export function useImage(id: string | null | undefined, size: FileSize, uploaded: boolean): Image {
  const { replica, connection } = useSession();
  const offline = connection === 'offline';
  const key = `${id} ${size}`;
  const [result, setResult] = useState<Image & { key: string }>();
  const image: Image = result?.key === key ? result : { lack: 'loading' };
  const shown = Boolean(image.url);

  useEffect(() => {
    if (!id || shown) return;
    let current = true;
    const show = (bytes: ArrayBuffer | null | undefined, lack: Image['lack']) => {
      if (!current) return;
      const blob = bytes && new Blob([bytes], { type: 'image/jpeg' });
      setResult(blob ? { key, url: URL.createObjectURL(blob) } : { key, lack });
    };
    const loading = retryLoop(
      async () => {
        const held = await readFile(replica, id, size).catch(() => undefined);
        if (held || !uploaded || offline) show(held, uploaded ? 'unreachable' : 'not-uploaded');
        else show(await download(replica, browserFetch, id, size), 'gone');
      },
      () => show(null, 'unreachable'),
    );
    loading.wake();
    return () => {
      current = false;
      loading.stop();
    };
  }, [replica, id, size, key, uploaded, offline, shown]);

  const url = result?.url;
  useEffect(() => {
    if (!url) return;
    return () => URL.revokeObjectURL(url);
  }, [url]);

  return image;
}

export const naturalSize = ({ naturalWidth: width, naturalHeight: height }: HTMLImageElement) => ({
  width,
  height,
});
