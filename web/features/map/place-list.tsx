import { ArrowLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { milesBetween, type Point } from '../../../shared/values/places/place';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Link } from '../../ui/link';
import { formatMoney } from '../../words/formats';
import { categoryName, placeName } from '../../words/names';
import { locale, t } from '../../words/t';
import { countWords, isJob, nameOf, UNPLACED, type Place } from './places';

const PAGE = 30;

const row = 'flex min-h-14 w-full items-center gap-3 px-4 py-2 text-start -outline-offset-2 hover:bg-sunken';

function Rows<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }) {
  const [count, setCount] = useState(PAGE);
  return (
    <div className="relative overflow-y-auto border-t">
      <ul className="divide-y">{items.slice(0, count).map(children)}</ul>
      {items.length > count && (
        <div className="border-t p-1">
          <Button block variant="ghost" size="sm" onClick={() => setCount(count + PAGE)}>
            {t('Show More')}
          </Button>
        </div>
      )}
    </div>
  );
}

interface PlaceListProps {
  places: Place[];
  origin: Point | null;
  onChoose: (places: Place[]) => void;
}

export function PlaceList({ places, origin, onChoose }: PlaceListProps) {
  return (
    <Rows items={places}>
      {(place) => (
        <li key={place.name}>
          <button type="button" className={row} onClick={() => onChoose([place])}>
            <span className="min-w-0 flex-1">
              <span className="block font-semibold">{nameOf([place])}</span>{' '}
              <span className="block text-sm text-muted">
                {place.name === UNPLACED
                  ? t('{tasks}, town not known', { tasks: countWords(place.tasks) })
                  : countWords(place.tasks)}
              </span>
            </span>{' '}
            {origin && place.point && (
              <span className="text-sm whitespace-nowrap text-muted">
                {t('{miles} mi', {
                  miles: Math.round(milesBetween(origin, place.point)).toLocaleString(locale()),
                })}
              </span>
            )}
            <ChevronRight aria-hidden className="size-5 text-muted" />
          </button>
        </li>
      )}
    </Rows>
  );
}

export function TaskList({ places, onBack }: { places: Place[]; onBack: () => void }) {
  const tasks = places
    .flatMap((place) => place.tasks)
    .sort((a, b) => Number(isJob(b)) - Number(isJob(a)) || b.createdAt - a.createdAt);
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        icon={ArrowLeft}
        className="order-first ms-1 mt-1 -mb-3 shrink-0 self-start"
        onClick={onBack}
      >
        {t('All Places')}
      </Button>
      <Rows items={tasks}>
        {(task) => (
          <li key={task.id}>
            <Link to={taskPath(task.id)} className={row}>
              <span className="min-w-0 flex-1">
                <span dir="auto" className="block font-semibold">
                  {task.title}
                </span>{' '}
                <span className="block text-sm text-muted">
                  {categoryName(task.category)} · <bdi>{placeName(task.location)}</bdi>
                </span>
              </span>{' '}
              {isJob(task) ? (
                <Badge tone="accent" className="shrink-0">
                  {t('Your job')}
                </Badge>
              ) : (
                <span className="shrink-0 font-bold tabular-nums">{formatMoney(task.budget)}</span>
              )}
            </Link>
          </li>
        )}
      </Rows>
    </>
  );
}
