import { useNow } from '../../session/use-now';
import { momentLabel } from '../../domain/time/moment-label';

export function Moment({ at }: { at: string }) {
  return <time dateTime={at}>{momentLabel(Date.parse(at), useNow())}</time>;
}
