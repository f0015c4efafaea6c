import { X } from 'lucide-react';

/** Lies over the corner of a tile. It looks small, and is a full-sized target. */
export function RemoveFileButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      // The next tile moves under a double tap.
      onClick={({ detail: clicks }) => clicks < 2 && onClick()}
      className="group absolute -end-1 -top-1 grid size-11 place-items-center rounded-full -outline-offset-6"
    >
      <span className="grid size-6.5 place-items-center rounded-full border bg-raised shadow-card group-hover:text-danger">
        <X aria-hidden className="size-4" />
      </span>
    </button>
  );
}
