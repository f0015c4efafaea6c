import { clsx } from 'clsx';
import { UserRound } from 'lucide-react';
import { useState } from 'react';
import { hueOf, hueStyle } from './look/hue';

const sizes = {
  sm: 'size-8 text-xs',
  md: 'size-11 text-base',
  lg: 'size-14 text-xl',
  xl: 'size-22 text-3xl',
};

interface AvatarProps {
  name: string;
  src?: string | null;
  size?: keyof typeof sizes;
  className?: string;
}

function initialsOf(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => word.match(/\p{L}\p{M}*/u)?.[0] ?? []);
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** Hidden from screen readers, since the name is written beside it. Initials show until the picture loads, which offline may be never. */
export function Avatar({ name, src, size = 'md', className }: AvatarProps) {
  const [failed, setFailed] = useState<string>();
  return (
    <span
      aria-hidden
      style={hueStyle(hueOf(name))}
      className={clsx(
        'hued relative inline-grid shrink-0 place-items-center overflow-hidden rounded-full font-bold whitespace-nowrap select-none',
        sizes[size],
        className,
      )}
    >
      {initialsOf(name) || <UserRound className="size-1/2" />}
      {src && src !== failed && (
        <img
          src={src}
          alt=""
          onError={() => setFailed(src)}
          className="absolute inset-0 size-full object-cover"
        />
      )}
    </span>
  );
}
