import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type PointerEvent } from 'react';
import { t } from '../../words/t';
import { Button, IconButton } from '../button';
import { toneClasses, toneIcons } from '../look/tone';
import { dismissToast, type Toast } from './toast';

const DURATION_MS = 5000;
const SWIPE_PX = 50;

interface ToastCardProps {
  toast: Toast;
  focused: boolean;
  onDismiss: () => void;
}

export function ToastCard({ toast, focused, onDismiss }: ToastCardProps) {
  const { title, description, tone = 'brand', action } = toast;
  const Icon = toneIcons[tone];
  const [hovered, setHovered] = useState(false);
  const [swipe, setSwipe] = useState<{ from: number; by: number }>();
  const remaining = useRef(DURATION_MS);
  const paused = hovered || focused || swipe !== undefined;

  useEffect(() => {
    if (paused) return;
    const started = performance.now();
    const timer = setTimeout(dismissToast, remaining.current);
    return () => {
      clearTimeout(timer);
      remaining.current -= performance.now() - started;
    };
  }, [paused]);

  function startSwipe(event: PointerEvent) {
    // Capturing the pointer would take the click away from a button.
    if (event.button !== 0 || (event.target instanceof Element && event.target.closest('button'))) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setSwipe({ from: event.clientX, by: 0 });
  }

  function endSwipe(event: PointerEvent) {
    if (swipe && Math.abs(event.clientX - swipe.from) >= SWIPE_PX) onDismiss();
    setSwipe(undefined);
  }

  return (
    <div
      // A move, not an enter: a toast that appears under a resting pointer should still leave on time.
      onPointerMove={(event) => {
        setHovered(true);
        if (swipe) setSwipe({ ...swipe, by: event.clientX - swipe.from });
      }}
      onPointerLeave={() => setHovered(false)}
      onPointerDown={startSwipe}
      onPointerUp={endSwipe}
      onPointerCancel={() => setSwipe(undefined)}
      style={{ translate: `${swipe?.by ?? 0}px` }}
      className={clsx(
        'flex animate-rise touch-none items-start gap-3 rounded-2xl border border-line-strong/40 bg-raised p-2 ps-3 shadow-float select-none',
        !swipe && 'transition-[translate]',
      )}
    >
      <span className={clsx('mt-1 grid size-9 shrink-0 place-items-center rounded-full', toneClasses[tone])}>
        <Icon aria-hidden className="size-5" />
      </span>
      <div className="min-w-0 flex-1 pt-2.5 pb-2">
        <p dir="auto" className="line-clamp-3 font-semibold">
          {title}
        </p>
        {description && (
          <p dir="auto" className="line-clamp-5 text-sm text-muted">
            {description}
          </p>
        )}
        {action && (
          <Button
            variant="secondary"
            size="sm"
            className="mt-2"
            onClick={() => {
              onDismiss();
              action.onClick();
            }}
          >
            {action.label}
          </Button>
        )}
      </div>
      <IconButton icon={X} label={t('Dismiss')} onClick={onDismiss} />
    </div>
  );
}
