import { logo } from './logo-drawing';

export function LogoMark({ className = 'size-9' }: { className?: string }) {
  return (
    <svg aria-hidden viewBox="0 0 64 64" className={className}>
      <rect width={64} height={64} rx={logo.tile.radius} fill={logo.tile.color} />
      <path {...logo.door} />
      <path {...logo.person} />
    </svg>
  );
}
