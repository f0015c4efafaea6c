import { Clock } from 'lucide-react';
import { useDescriptors, workTitle } from '../../mutations/descriptor';
import { TypedList } from '../../mutations/typed-list';
import type { OutboxEntry } from '../../replica/replica';
import { Card } from '../../ui/card';

export function WaitingCard({ entry }: { entry: OutboxEntry }) {
  const { label, typed } = useDescriptors()[entry.name];
  return (
    <Card as="li" className="grid grid-cols-1 gap-3">
      <p className="flex gap-2 font-semibold">
        <Clock aria-hidden className="mt-0.75 size-4.5 text-muted" />
        {workTitle(label, entry.about)}
      </p>
      <TypedList typed={typed?.(entry.input)} />
    </Card>
  );
}
