import { Building2 } from 'lucide-react';
import { PROPERTIES_PATH } from '../../../shared/domain/properties/property-path';
import { ButtonLink } from '../../ui/button';
import { MessagePage } from '../../ui/empty-state';
import { t } from '../../words/t';

export const NoProperty = () => (
  <MessagePage
    icon={Building2}
    title={t('Property not found.')}
    action={<ButtonLink to={PROPERTIES_PATH}>{t('Properties')}</ButtonLink>}
  />
);
