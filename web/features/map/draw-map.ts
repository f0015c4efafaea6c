import { ABOVE_DOT, placeLabels, type Label, type TownLabel } from './labels';
import type { Outlines, Shape } from './outlines';
import type { Pin } from './pins';
import { inSight, onScreen, type Size, type Spot, type View } from './view';

export interface Scene {
  view: View;
  size: Size;
  outlines: Outlines | null | undefined;
  towns: TownLabel[];
  pins: Pin[];
  home: { spot: Spot; ring: Shape } | null;
}

/** The zoom from which each is drawn. At 4 a phone shows half the country, and at 8 a city and its suburbs. */
const FROM_ZOOM = {
  interstates: 4.5,
  builtUp: 5.5,
  rivers: 5.5,
  highways: 6.5,
  signs: 6.5,
  stateRoutes: 7.5,
};

/** A town of this size has its name in bold. */
const CITY = 12;

/** In pixels at zoom 0. The neighbors' outlines are coarser than the states', and this closes the gaps at the border. */
const BORDER_SLACK = 0.04;

const WATER = 'info-soft';

/** Everything but the pins, which are buttons. */
export function drawMap(canvas: HTMLCanvasElement, { view, size, outlines, towns, pins, home }: Scene): void {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const style = getComputedStyle(canvas);
  const color = (name: string) => style.getPropertyValue(`--color-${name}`);
  const scale = 2 ** view.zoom;
  const origin = onScreen({ x: 0, y: 0 }, view, size);
  const reaches = (part: keyof typeof FROM_ZOOM) => view.zoom >= FROM_ZOOM[part];

  const shows = inSight(view, size);
  const isVisible = ({ bounds: [[left, top], [right, bottom]] }: Shape) =>
    shows({ x: left, y: top }, { x: right, y: bottom });
  const fill = (shapes: Shape[], name: string, globalAlpha = 1) => {
    Object.assign(pen, { fillStyle: color(name), globalAlpha });
    for (const shape of shapes) if (isVisible(shape)) pen.fill(shape.path);
  };
  const stroke = (shapes: Shape[], name: string, pixels: number, globalAlpha = 1) => {
    Object.assign(pen, { strokeStyle: color(name), lineWidth: pixels / scale, globalAlpha });
    for (const shape of shapes) if (isVisible(shape)) pen.stroke(shape.path);
  };
  const write = (labels: Label[], name: string, font: string, halo = 3) => {
    Object.assign(pen, {
      font: `${font} ${style.fontFamily}`,
      fillStyle: color(name),
      strokeStyle: color('surface'),
      lineWidth: halo,
    });
    for (const { text, x, y } of labels) {
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    }
  };
  const dot = ({ x, y }: Spot, radius: number, name: string) => {
    Object.assign(pen, { fillStyle: color(name), strokeStyle: color('surface'), lineWidth: 3 });
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.stroke();
    pen.fill();
  };

  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  Object.assign(pen, { lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  if (outlines) {
    Object.assign(pen, { fillStyle: color(WATER), globalAlpha: 1 });
    pen.fillRect(0, 0, width, height);
  }
  pen.setTransform(scale * density, 0, 0, scale * density, origin.x * density, origin.y * density);
  if (outlines) {
    const { states, interstates, layer } = outlines;
    fill(layer('neighbors'), 'sunken');
    stroke(layer('neighbors'), 'sunken', BORDER_SLACK * scale);
    fill(states, 'surface');
    if (reaches('builtUp')) fill(layer('builtUp'), 'line', 0.45);
    if (reaches('rivers')) stroke(layer('rivers'), 'info', 1.25, 0.3);
    fill(layer('lakes'), WATER);
    stroke(states, 'line-strong', reaches('highways') ? 1 : 0.75, 0.6);
    if (reaches('stateRoutes')) stroke(layer('stateRoutes'), 'line-strong', 1, 0.3);
    if (reaches('highways')) stroke(layer('highways'), 'line-strong', reaches('stateRoutes') ? 1.75 : 1, 0.4);
    if (reaches('interstates')) stroke(interstates, 'accent', Math.min(3, (view.zoom - 3) / 2), 0.65);
  }
  if (home) {
    fill([home.ring], 'brand', 0.05);
    stroke([home.ring], 'brand', 1.5);
  }

  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.globalAlpha = 1;
  const interstates = outlines && reaches('signs') ? outlines.interstates.filter(isVisible) : [];
  const { ofPins, ofTowns, ofRoads } = placeLabels({ pins, towns, interstates }, view, size);
  for (const { x, y } of ofTowns) dot({ x, y: y + ABOVE_DOT }, 2, 'muted');
  write(ofRoads, 'accent-ink', '700 11px', 6);
  write(
    ofTowns.filter((town) => town.size < CITY),
    'muted',
    '500 12px',
  );
  write(
    ofTowns.filter((town) => town.size >= CITY),
    'ink',
    '600 12px',
  );
  write(ofPins, 'ink', '700 13px');
  if (home) dot(onScreen(home.spot, view, size), 5, 'info');
}
