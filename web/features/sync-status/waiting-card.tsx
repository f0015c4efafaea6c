import { Clock } from 'lucide-react';
import { TypedList } from '../../mutations/typed-list';
import { typedText } from '../../mutations/typed-text';
import { WORK_WORDS } from '../../mutations/work-words';
import type { OutboxEntry } from '../../replica/replica';
import { Card } from '../../ui/card';

export function WaitingCard({ entry }: { entry: OutboxEntry }) {
  return (
    <Card as="li" className="grid grid-cols-1 gap-3">
      <p className="flex gap-2 font-semibold">
        <Clock aria-hidden className="mt-0.75 size-4.5 text-muted" />
        {WORK_WORDS[entry.name].label}
        {entry.about && `: ${entry.about}`}
      </p>
      <TypedList lines={typedText(entry)} />
    </Card>
  );
}
