import { Languages } from 'lucide-react';
import { Meta } from '../../ui/meta';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { languageNames } from '../../words/terms';

/** A line of a `MetaList`. */
export const LanguagesSpoken = ({ languages }: { languages: string[] }) =>
  languages.length > 0 && (
    <Meta icon={Languages} label={t('Languages spoken')}>
      {listOf(languageNames(languages))}
    </Meta>
  );
