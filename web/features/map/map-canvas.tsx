import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { listen } from '../../ui/browser/listen';
import { drawMap, type Scene } from './draw-map';

export function MapCanvas({ scene }: { scene: Scene }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [restyled, setRestyled] = useState(0);

  // A canvas does not follow the theme or a late font by itself.
  useEffect(() => {
    const redraw = () => setRestyled((count) => count + 1);
    void document.fonts.ready.then(redraw);
    return listen(matchMedia('(prefers-color-scheme: dark)'), ['change'], redraw);
  }, []);

  useLayoutEffect(() => {
    if (canvas.current) drawMap(canvas.current, scene);
  }, [scene, restyled]);

  return <canvas ref={canvas} aria-hidden className="absolute inset-0 size-full" />;
}
