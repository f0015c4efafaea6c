import type { Proof } from '../../../shared/domain/hires/proof';
import { useNow } from '../../session/use-now';
import { Quote } from '../../ui/quote';
import { momentLabel } from '../time/moment-label';

/** An item's notes besides the one that stands. */
export function OtherNotes({ notes }: { notes: Proof['otherNotes'] }) {
  const now = useNow();
  return notes.map(({ text, writtenAt, late }) => (
    <div key={text} className="flex flex-col gap-1">
      <p className="text-sm text-muted">
        {late ? 'Note received later' : 'Earlier note, from another device'}
        {writtenAt && ` · written ${momentLabel(writtenAt, now)}`}
      </p>
      <Quote text={text} />
    </div>
  ));
}
