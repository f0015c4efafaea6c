import { useNavigate } from 'react-router-dom';
import { EMAIL_CARD_ID } from '../../../shared/domain/alert-settings/email';
import { useConfig } from '../../session/account';
import { t } from '../../words/t';

/** Leads to the email card. Null on a server that sends no mail. */
export function useEmailInstead() {
  const navigate = useNavigate();
  function onClick() {
    const card = document.getElementById(EMAIL_CARD_ID);
    if (!card) return void navigate(`/notifications?tab=preferences#${EMAIL_CARD_ID}`);
    card.scrollIntoView();
    card.focus({ preventScroll: true });
  }
  return useConfig()?.alerts?.email ? { label: t('Use email instead?'), onClick } : null;
}
