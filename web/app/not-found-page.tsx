import { Signpost } from 'lucide-react';
import { ButtonLink } from '../ui/button';
import { MessagePage } from '../ui/empty-state';
import { t } from '../words/t';

export function NotFoundPage() {
  return (
    <MessagePage
      icon={Signpost}
      title={t('404: Page not found')}
      text={t('There is nothing at this address. The link may be old or mistyped.')}
      action={<ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>}
    />
  );
}
