import { useEffect, useEffectEvent, useRef, useState } from 'react';
import SignaturePad from 'signature_pad';
import { packStrokes } from '../../../../shared/domain/work-reports/strokes';
import { Button } from '../../../ui/button';
import { FieldError } from '../../../ui/fields/field';
import { t } from '../../../words/t';

/** Sizing a canvas wipes it. The strokes are drawn again, and shrunk if the box has become too small for them. */
function fit(pad: SignaturePad, canvas: HTMLCanvasElement): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (!width || !height) return;
  const strokes = pad.toData();
  const scale = strokes
    .flatMap(({ points }) => points)
    .reduce((least, { x, y }) => Math.min(least, width / Math.max(x, 1), height / Math.max(y, 1)), 1);
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
  pad.fromData(
    strokes.map((stroke) => ({
      ...stroke,
      points: stroke.points.map((point) => ({ ...point, x: point.x * scale, y: point.y * scale })),
    })),
  );
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

interface SignatureBoxProps {
  error: string | undefined;
  /** Gets a signature's `strokes`, which are empty for an empty box. */
  onChange: (strokes: string) => void;
}

export function SignatureBox({ error, onChange }: SignatureBoxProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(null);
  const [drawn, setDrawn] = useState(false);

  const onStroke = useEffectEvent((from: SignaturePad) => {
    setDrawn(true);
    onChange(packStrokes(from.toData().map(({ points }) => points)));
  });
  useEffect(() => {
    const box = canvas.current;
    if (!box) return;
    const made = new SignaturePad(box, { minDistance: 2 });
    pad.current = made;
    made.addEventListener('endStroke', () => onStroke(made));
    const resizing = new ResizeObserver(() => fit(made, box));
    resizing.observe(box);
    return () => {
      resizing.disconnect();
      made.off();
    };
  }, []);

  function clear() {
    pad.current?.clear();
    setDrawn(false);
    onChange('');
  }

  return (
    <div>
      <div className="flex items-center justify-between">
        <p className="text-sm font-semibold">{t('Sign here with a finger')}</p>
        <Button variant="ghost" size="sm" className="-me-3" disabled={!drawn} onClick={clear}>
          {t('signature::Clear')}
        </Button>
      </div>
      <div className="relative rounded-control border border-line-strong bg-surface">
        <div className="absolute inset-x-5 bottom-9 border-t border-dashed border-line-strong" />
        <canvas
          ref={canvas}
          role="img"
          aria-label={t('Box to sign in')}
          // The ink is black, and the theme can change while someone signs.
          className="relative block h-44 w-full dark:invert"
        />
      </div>
      {error && (
        <div ref={bringIntoView}>
          <FieldError id="strokes" error={error} />
        </div>
      )}
    </div>
  );
}
