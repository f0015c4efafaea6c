import type { Filters } from '../../domain/search/use-browse-query';
import type { Beyond } from '../../domain/search/use-merged-rows';
import { useSession } from '../../session/session';
import { t } from '../../words/t';

/** Says so when there may be open tasks that fit the search and are not on the map. */
export function LeftOut({ beyond: { state, more }, query }: { beyond: Beyond; query: Filters }) {
  const offline = useSession().connection === 'offline';

  function note() {
    if (state === 'idle') return null;
    if (state === 'failed') {
      const advice = offline
        ? t('Search for the rest once you are online.')
        : t('The search for the rest failed.');
      return `${t('This device holds only the newest tasks, nearby and remote.')} ${advice}`;
    }
    if (more) return t('Older and farther tasks may be left out. Narrow the search to find them.');
    // The server was asked about the place alone, and the map shows every place.
    return (query.location || query.miles) && t('Tasks outside the place that you chose may be left out.');
  }

  const text = note();
  return text ? <p className="mt-1 text-sm text-muted">{text}</p> : null;
}
