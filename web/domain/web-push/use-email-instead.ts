import { useNavigate } from 'react-router-dom';
import { EMAIL_PREFERENCES_PATH } from '../../../shared/domain/alert-settings/email';
import { useConfig } from '../../session/account';
import { t } from '../../words/t';

/** Leads to the email settings. Null on a server that sends no mail. */
export function useEmailInstead() {
  const navigate = useNavigate();
  const onClick = () => void navigate(EMAIL_PREFERENCES_PATH);
  return useConfig()?.alerts?.email ? { label: t('Use email instead?'), onClick } : null;
}
