import type { ReactNode } from 'react';
import { Card } from './card';

interface TitledCardProps {
  title: string;
  badges?: ReactNode;
  /** At the far end of the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function TitledCard({ title, badges, aside, children }: TitledCardProps) {
  return (
    <Card as="section" aria-label={title} className="flex flex-col gap-4">
      <div className="flex items-start justify-between gap-4">
        <div className="flex flex-wrap items-center gap-1.5">
          <h2 className="me-1 text-lg font-bold">{title}</h2>
          {badges}
        </div>
        {aside}
      </div>
      {children}
    </Card>
  );
}
