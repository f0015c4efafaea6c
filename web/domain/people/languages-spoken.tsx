import { Languages } from 'lucide-react';
import { Meta } from '../../ui/meta';
import { t } from '../../words/t';
import { listOfLanguages } from '../../words/terms';

/** A line of a `MetaList`. */
export const LanguagesSpoken = ({ languages }: { languages: string[] }) =>
  languages.length > 0 && (
    <Meta icon={Languages} label={t('Languages spoken')}>
      {listOfLanguages(languages)}
    </Meta>
  );
