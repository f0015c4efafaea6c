import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { ABOUT } from '../../mutations/about';
import { useAct } from '../../mutations/use-send';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { deviceTimeZone } from '../time/time-labels';
import { Redirect } from '../../ui/browser/redirect';

/** Sets a newcomer's profile up for the role, or adds it to a member's, and goes on to the address without `as`. */
export function TakeRole({ role }: { role: 'doer' | 'creator' }) {
  const { onboarded, userType, firstName } = useMe();
  const { actingFor } = useAccount();
  const { pathname, search } = useLocation();
  const act = useAct();
  const started = useRef(false);
  const [failed, setFailed] = useState(false);
  const fits = userType === role || userType === 'both';
  // Single sign-on may have given no name, which the set-up screen asks for.
  const isDone = (onboarded ? fits : !firstName) || Boolean(actingFor) || failed;

  useEffect(() => {
    if (isDone || started.current) return;
    started.current = true;
    const setUp = !onboarded && { onboarded: true, timeZone: deviceTimeZone() };
    const sent = t('You can now both post tasks and bid. Settings can change that.');
    void act(
      { name: 'profile.edit', input: { userType: fits ? role : 'both', ...setUp } },
      { about: ABOUT.userType.id, sent, quiet: !onboarded },
    ).then((queued) => setFailed(!queued));
  });

  const rest = new URLSearchParams(search);
  rest.delete('as');
  return isDone ? <Redirect to={{ pathname, search: String(rest) }} /> : <PageSkeleton />;
}
