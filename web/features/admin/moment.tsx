import { momentLabel } from '../../domain/time/date-labels';
import { useNow } from '../../session/use-now';

export function Moment({ at }: { at: string }) {
  return <time dateTime={at}>{momentLabel(Date.parse(at), useNow())}</time>;
}
