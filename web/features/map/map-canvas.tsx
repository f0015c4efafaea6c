import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { listen } from '../../ui/browser/listen';
import { placeLabels, type Label } from './labels';
import type { Outlines, Shape } from './outlines';
import type { Pin } from './pins';
import { inSight, onScreen, type Size, type Spot, type View } from './view';

interface Scene {
  view: View;
  size: Size;
  outlines: Outlines | null | undefined;
  towns: Label[];
  pins: Pin[];
  home: { spot: Spot; ring: Shape } | null;
}

const COUNTIES_FROM_ZOOM = 6;

/** Everything but the pins, which are buttons. */
function draw(canvas: HTMLCanvasElement, { view, size, outlines, towns, pins, home }: Scene): void {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const style = getComputedStyle(canvas);
  const colour = (name: string) => style.getPropertyValue(`--color-${name}`);
  const scale = 2 ** view.zoom;
  const origin = onScreen({ x: 0, y: 0 }, view, size);

  const shows = inSight(view, size);
  const isVisible = ({ bounds: [[left, top], [right, bottom]] }: Shape) =>
    shows({ x: left, y: top }, { x: right, y: bottom });
  const fill = (shapes: Shape[], name: string, alpha = 1) => {
    Object.assign(pen, { fillStyle: colour(name), globalAlpha: alpha });
    for (const { path } of shapes) pen.fill(path);
  };
  const stroke = (shapes: Shape[], name: string, pixels: number) => {
    Object.assign(pen, { strokeStyle: colour(name), lineWidth: pixels / scale, globalAlpha: 1 });
    for (const { path } of shapes) pen.stroke(path);
  };
  const write = (labels: Label[], name: string, weight: number) => {
    const font = `${weight} 12px ${style.fontFamily}`;
    Object.assign(pen, { font, fillStyle: colour(name), strokeStyle: colour('surface'), lineWidth: 3 });
    for (const { text, x, y } of labels) {
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    }
  };

  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  Object.assign(pen, { lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  pen.setTransform(scale * density, 0, 0, scale * density, origin.x * density, origin.y * density);
  const states = outlines?.states.filter(isVisible) ?? [];
  fill(states, 'surface');
  if (outlines && view.zoom >= COUNTIES_FROM_ZOOM) stroke(outlines.counties.filter(isVisible), 'line', 1);
  stroke(states, 'line-strong', view.zoom >= COUNTIES_FROM_ZOOM ? 1 : 0.5);
  if (home) {
    fill([home.ring], 'brand', 0.08);
    stroke([home.ring], 'brand', 1.5);
  }

  pen.setTransform(density, 0, 0, density, 0, 0);
  const { ofPins, ofTowns } = placeLabels(pins, towns, view, size);
  write(ofTowns, 'muted', 500);
  write(ofPins, 'ink', 700);
  if (home) {
    const { x, y } = onScreen(home.spot, view, size);
    pen.beginPath();
    pen.arc(x, y, 5, 0, 2 * Math.PI);
    pen.fillStyle = colour('info');
    pen.stroke();
    pen.fill();
  }
}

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
    if (canvas.current) draw(canvas.current, scene);
  }, [scene, restyled]);

  return <canvas ref={canvas} aria-hidden className="absolute inset-0 size-full" />;
}
