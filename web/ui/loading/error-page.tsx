import { DatabaseZap, RefreshCw, TriangleAlert } from 'lucide-react';
import { msg } from '../../../shared/values/words/message';
import { t } from '../../words/t';
import { Button } from '../button';
import { MessagePage } from '../empty-state';
import { LoadError } from './lazy-named';

export const NOT_LOADED = {
  title: msg('This part of the app did not load'),
  text: msg('The app may have been updated, or the connection may have dropped. Your saved work is kept.'),
};

const NO_STORAGE = {
  title: msg('This browser is not letting the app store data'),
  text: msg(
    'The app keeps your work on this device. Allow site data for this site, leave private browsing or free some space, then reload.',
  ),
};

const UNEXPECTED = {
  title: msg('Something went wrong'),
  text: msg('Reloading usually helps. Your saved work is kept.'),
};

const STORAGE_ERROR =
  /^(MissingAPI|OpenFailed|DatabaseClosed|QuotaExceeded|Security|InvalidState|Unknown)Error$/;

function explain(error: unknown) {
  if (error instanceof LoadError) return { icon: RefreshCw, ...NOT_LOADED };
  if (error instanceof Error && STORAGE_ERROR.test(error.name)) return { icon: DatabaseZap, ...NO_STORAGE };
  return { icon: TriangleAlert, ...UNEXPECTED };
}

export function errorPage(error: unknown) {
  const { icon, title, text } = explain(error);
  return (
    <MessagePage
      icon={icon}
      title={t(title)}
      text={t(text)}
      action={<Button onClick={() => location.reload()}>{t('Reload')}</Button>}
    />
  );
}
