import { Plus } from 'lucide-react';
import { useState } from 'react';
import { hasWords, soughtIn } from '../../../shared/values/search/search';
import { spellingsIn } from '../../../shared/values/search/spellings';
import { onEnter } from '../../ui/browser/on-enter';
import { SearchField } from '../../ui/fields/search-field';
import { useCategories } from '../../words/categories';
import { t } from '../../words/t';
import type { KnownDoer } from './use-known-doers';

const MOST_SHOWN = 5;

interface DoerPickerProps {
  doers: KnownDoer[];
  onPick: (doerId: string) => void;
}

export function DoerPicker({ doers, onPick }: DoerPickerProps) {
  const [search, setSearch] = useState('');
  const words = soughtIn(search, spellingsIn(useCategories()));
  const found = doers.filter(({ searchText }) => hasWords(searchText, words));

  function pick(id: string) {
    setSearch('');
    onPick(id);
  }

  function pickBestMatch() {
    if (words.length && found[0]) pick(found[0].id);
  }

  function note() {
    if (found.length > MOST_SHOWN)
      return t('doers::Search to see {count, plural, other {{count} more}}.', {
        count: found.length - MOST_SHOWN,
      });
    if (found.length) return '';
    return words.length
      ? t('No doer on this device matches that.')
      : t('No other doers are on this device yet.');
  }

  return (
    <div>
      <SearchField
        label={t('Find a doer')}
        placeholder={t('Name, service or town')}
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => onEnter(event, pickBestMatch)}
      />
      <ul aria-label={t('Doers to add')} className="mt-1 divide-y">
        {found.slice(0, MOST_SHOWN).map(({ id, name, tie, location }) => (
          <li key={id}>
            <button
              type="button"
              onClick={(event) => {
                // The second tap of a double tap would land on whoever moved up.
                if (event.detail < 2) pick(id);
              }}
              className="flex min-h-11 w-full items-center gap-3 rounded-lg py-1.5 text-start hover:text-brand"
            >
              <Plus aria-hidden className="size-5 text-brand" />
              <span className="min-w-0">
                <span className="sr-only">{t('Add')} </span>
                <bdi className="font-medium">{name}</bdi>{' '}
                <span className="block text-sm text-muted">
                  {[tie && t(tie), location].filter(Boolean).join(' · ')}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="mt-1 text-sm text-muted">
        {note()}
      </p>
    </div>
  );
}
