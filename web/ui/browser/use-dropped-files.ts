import { useEffect, useEffectEvent, useState, type RefObject } from 'react';

const hasFiles = (data: DataTransfer | null) => Boolean(data?.types.includes('Files'));

/** Word processors and spreadsheets put a picture of the copied text beside it. */
const isText = (data: DataTransfer) => ['text/plain', 'text/html'].every((type) => data.types.includes(type));

/**
 * Takes files that are dropped or pasted anywhere on the page, or only on `zone` where a page has several takers.
 * Returns whether files are being dragged over it.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void, zone?: RefObject<HTMLElement | null>) {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const inZone = (target: EventTarget | null) =>
      !zone || (target instanceof Node && Boolean(zone.current?.contains(target)));

    function onDrag(event: DragEvent) {
      if (!hasFiles(event.dataTransfer)) return;
      // Even on a miss, where the browser would leave the app to show the file.
      event.preventDefault();
      setDragging(event.type === 'dragover' && inZone(event.target));
      if (event.type === 'drop' && inZone(event.target)) take([...(event.dataTransfer?.files ?? [])]);
    }

    function onPaste(event: ClipboardEvent) {
      const data = event.clipboardData;
      if (!data?.files.length || isText(data)) return;
      if (!inZone(document.activeElement) && !zone?.current?.matches(':hover')) return;
      event.preventDefault();
      take([...data.files]);
    }

    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, [zone]);

  return dragging;
}
