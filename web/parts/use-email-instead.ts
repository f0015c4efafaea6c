import { useNavigate } from 'react-router-dom';
import { useConfig } from '../data/account';

const emailCard = () => document.getElementById('email-alerts');

/** Leads to the email card. Null on a server that sends no mail. */
export function useEmailInstead() {
  const navigate = useNavigate();
  function onClick() {
    const card = emailCard();
    if (!card) return void navigate('/notifications?tab=preferences');
    card.scrollIntoView({ block: 'center' });
    card.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }
  return useConfig()?.alerts?.email ? { label: 'Use email instead?', onClick } : null;
}
