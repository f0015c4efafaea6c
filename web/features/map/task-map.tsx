import { geoCircle } from 'd3-geo';
import { LocateFixed, Minus, Plus } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { EARTH_RADIUS_MILES } from '../../../shared/values/places/place';
import { useGazetteer } from '../../domain/places/use-places';
import { useLoaded } from '../../session/use-loaded';
import { IconButton } from '../../ui/button';
import { t } from '../../words/t';
import { townLabels } from './labels';
import { MapCanvas } from './map-canvas';
import { loadOutlines, shapeOf } from './outlines';
import { PinButton } from './pin-button';
import { clusterPins } from './pins';
import type { Place } from './places';
import { useGestures, type Move } from './use-gestures';
import { inSight, onScreen, spotOf, viewOf, zoomed, type Circle, type Size, type View } from './view';

interface TaskMapProps {
  places: Place[];
  circle: Circle | null;
  chosen: Place[];
  onChoose: (places: Place[]) => void;
}

function homeOf({ centre, miles }: Circle) {
  const degrees = (miles / EARTH_RADIUS_MILES) * (180 / Math.PI);
  const ring = geoCircle().center([centre.longitude, centre.latitude]).radius(degrees).precision(2);
  return { spot: spotOf(centre), ring: shapeOf(ring()) };
}

export function TaskMap({ places, circle, chosen, onChoose }: TaskMapProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [moved, setMoved] = useState<View | null>(null);
  const outlines = useLoaded(loadOutlines);
  const gazetteer = useGazetteer(true);
  const towns = useMemo(() => townLabels(gazetteer?.towns ?? []), [gazetteer]);
  const pinsAt = useMemo(() => clusterPins(places), [places]);
  const home = useMemo(() => circle && homeOf(circle), [circle]);
  const start = useMemo(() => viewOf(circle, size), [circle, size]);
  const move = useCallback<Move>((change) => setMoved((view) => change(view ?? start)), [start]);
  const gestures = useGestures(frame, move);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const view = moved ?? start;
  const shows = inSight(view, size);
  const pins = pinsAt(view.zoom).filter((pin) => shows(pin));
  const chosenNames = useMemo(() => new Set(chosen.map(({ name }) => name)), [chosen]);
  const controls = [
    { icon: Plus, label: t('Zoom in'), onClick: () => move((now) => zoomed(now, 1)) },
    { icon: Minus, label: t('Zoom out'), onClick: () => move((now) => zoomed(now, -1)) },
    { icon: LocateFixed, label: t('Reset the view'), onClick: () => setMoved(null) },
  ];

  return (
    <div className="relative isolate h-[54dvh] min-h-72 overflow-clip rounded-2xl border bg-sunken lg:h-[calc(100dvh-19rem)] lg:min-h-96">
      <div className="absolute end-2 top-2 z-10 flex flex-col gap-1">
        {controls.map((control) => (
          <IconButton key={control.label} variant="secondary" {...control} />
        ))}
      </div>
      <div
        ref={frame}
        role="application"
        aria-label={t('Map of tasks. Arrow keys move it, and plus and minus zoom.')}
        aria-busy={outlines === undefined}
        tabIndex={0}
        className="absolute inset-0 cursor-grab touch-none rounded-2xl -outline-offset-2 select-none active:cursor-grabbing"
        {...gestures}
      >
        <MapCanvas scene={{ view, size, outlines, towns, pins, home }} />
        {pins.map((pin) => (
          <PinButton
            key={pin.name}
            pin={pin}
            at={onScreen(pin, view, size)}
            chosen={chosenNames.has(pin.name)}
            onChoose={() => onChoose(pin.places)}
          />
        ))}
      </div>
      {outlines === null && (
        <p
          role="status"
          className="absolute inset-x-2 bottom-2 rounded-lg bg-warning-soft px-3 py-2 text-sm text-warning"
        >
          {t('The outlines are not on this device yet. They load once the server can be reached.')}
        </p>
      )}
    </div>
  );
}
