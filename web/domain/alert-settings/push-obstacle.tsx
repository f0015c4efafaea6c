import { BellOff, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, type Message } from '../../../shared/values/words/message';
import { unblockSteps } from '../web-push/unblock-steps';
import { useEmailInstead } from '../web-push/use-email-instead';
import type { PushState } from '../web-push/use-push-state';
import { HomeScreenSteps } from '../install/home-screen-steps';
import { useNothingWaiting } from '../install/ios-install';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

function InstallFirst() {
  const nothingWaiting = useNothingWaiting();
  return (
    <>
      <Notice title={t('Add the app to your Home Screen')}>
        {t('On an iPhone or iPad, push works only from there, and needs iOS 16.4 or later.')}
        {nothingWaiting === false &&
          ` ${t('Let your waiting work send first, as it would stay behind in this tab.')}`}
      </Notice>
      {nothingWaiting && <HomeScreenSteps />}
    </>
  );
}

function Blocked() {
  const { name, steps } = unblockSteps(navigator);
  return (
    <Notice tone="warning" icon={BellOff} title={t('Notifications blocked')}>
      {name ? t('To allow them in {browser}:', { browser: name }) : t('To allow them in your browser:')}
      <ol className="mt-1.5 list-decimal space-y-1 ps-5">
        {steps.map((step) => (
          <li key={step.id}>{t(step)}</li>
        ))}
      </ol>
    </Notice>
  );
}

function NotSupported({ why }: { why: Message }) {
  return <Notice title={t('Not supported')}>{t(why)}</Notice>;
}

const OBSTACLES: Partial<Record<PushState, ReactNode>> = {
  install: <InstallFirst />,
  blocked: <Blocked />,
  insecure: (
    <NotSupported
      why={msg(
        'This address is plain http, and browsers allow push only over https. Your inbox still gets everything.',
      )}
    />
  ),
  unsupported: (
    <NotSupported
      why={msg('This browser does not support push notifications. Your inbox still gets everything.')}
    />
  ),
};

/** Why push cannot be turned on from here, and what to do about it. */
export function PushObstacle({ state }: { state: PushState }) {
  const emailInstead = useEmailInstead();
  if (!OBSTACLES[state]) return null;
  return (
    <>
      {OBSTACLES[state]}
      {emailInstead && (
        <Button variant="secondary" icon={Mail} className="sm:self-start" onClick={emailInstead.onClick}>
          {emailInstead.label}
        </Button>
      )}
    </>
  );
}
