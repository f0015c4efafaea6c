import { useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { BrowseFrame } from '../../domain/search/browse-frame';
import { TASK_FILTERS, useBrowseQuery } from '../../domain/search/use-browse-query';
import { useFirstSync } from '../../session/session';
import { language, t } from '../../words/t';
import { LeftOut } from './left-out';
import { MapLegend, MapNotes } from './map-legend';
import { MapSearch } from './map-search';
import { PlaceList, TaskList } from './place-list';
import { countWords, nameOf, placesOf, type Place } from './places';
import { TaskMap } from './task-map';
import { useMapArea } from './use-map-area';
import { useMapTasks } from './use-map-tasks';

function MapScreen() {
  const { query, fields, change } = useBrowseQuery(TASK_FILTERS);
  const circle = useMapArea(query);
  const { tasks, beyond } = useMapTasks(query);
  const arriving = useFirstSync();
  const origin = circle?.centre ?? null;
  const places = useMemo(() => placesOf(tasks ?? [], origin), [tasks, origin]);
  // By name, so that the list follows the replica.
  const [names, setNames] = useState<string[]>([]);
  const chosen = useMemo(() => {
    const byName = new Map(places.map((place) => [place.name, place]));
    return names.flatMap((name) => byName.get(name) ?? []);
  }, [places, names]);
  const heading = useRef<HTMLHeadingElement>(null);

  function choose(picked: Place[]) {
    flushSync(() => setNames(picked.map(({ name }) => name)));
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'nearest' });
  }

  function summary() {
    if (!tasks || (!tasks.length && (arriving || beyond.state === 'loading'))) return t('Loading...');
    if (!tasks.length && (query.search || query.category || query.budget))
      return t('No tasks found matching your criteria.');
    if (!tasks.length) return t('Nothing is open just now. Tasks appear here as they are posted.');
    return countWords(chosen.length ? chosen.flatMap((place) => place.tasks) : tasks);
  }

  return (
    <BrowseFrame title={t('Task Map')} where={query}>
      <MapSearch fields={fields} change={change} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-6">
        <div className="flex flex-col gap-2">
          <TaskMap places={places} circle={circle} chosen={chosen} onChoose={choose} />
          <MapLegend circle={circle} />
        </div>
        <section
          aria-label={t('The map as a list')}
          className="flex flex-col overflow-clip rounded-2xl border bg-surface lg:max-h-[max(24rem,100dvh-19rem)]"
        >
          <div className="px-4 py-3">
            <h2
              ref={heading}
              tabIndex={-1}
              className="scroll-mt-32 text-lg font-bold outline-none max-lg:scroll-mb-48"
            >
              {chosen.length ? nameOf(chosen) : t('Places')}
            </h2>
            <p className="text-sm text-muted">{summary()}</p>
            <LeftOut beyond={beyond} query={query} />
          </div>
          {chosen.length > 0 ? (
            <TaskList key={names.join()} places={chosen} onBack={() => choose([])} />
          ) : (
            places.length > 0 && <PlaceList places={places} origin={origin} onChoose={choose} />
          )}
        </section>
      </div>
      <MapNotes />
    </BrowseFrame>
  );
}

/** Its places are named once, so a new language starts it again. */
export const MapPage = () => <MapScreen key={language()} />;
