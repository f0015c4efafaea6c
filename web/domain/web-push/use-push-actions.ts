import { useRef, useState } from 'react';
import { SUBSCRIPTION_TOPIC } from '../../../shared/domain/alert-settings/settings';
import { browserFetch, ServerError, Unreachable } from '../../http/http';
import { messageOf } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useSession } from '../../session/session';
import { toast, type ToastOptions } from '../../ui/overlays/toast';
import {
  chooseWebPushTopics,
  sendTestWebPush,
  turnWebPushOff,
  turnWebPushOn,
} from '../../web-push/subscription';
import { t } from '../../words/t';
import { useEmailInstead } from './use-email-instead';
import { askPushPermission } from './use-push-permission';

async function storedApp(): Promise<ServiceWorkerRegistration> {
  if (await navigator.serviceWorker.getRegistration()) return navigator.serviceWorker.ready;
  throw new Error(t('The app is not stored in this browser yet. Reload, then try again.'));
}

export function usePushActions() {
  const { device } = useAccount();
  const { connection } = useSession();
  const emailInstead = useEmailInstead();
  const running = useRef(false);
  const [busy, setBusy] = useState<string | null>(null);

  /** Runs one action at a time, and says how it went. */
  function action(name: string, failed: string, offline: string, work: () => Promise<ToastOptions>) {
    const failure = (error: unknown): ToastOptions => ({
      tone: 'danger',
      title: error instanceof Unreachable ? offline : failed,
      description: messageOf(error),
    });
    if (running.current) return;
    running.current = true;
    setBusy(name);
    void work()
      .catch(failure)
      .then((said) => {
        toast(said);
        running.current = false;
        setBusy(null);
      });
  }

  const turnOn = () =>
    action('on', t('Something went wrong'), t("Can't save right now"), async () => {
      if (connection === 'offline') throw new Unreachable();
      const permission = await askPushPermission();
      if (permission === 'default')
        return { title: t('Push is still off'), description: t('Choose Allow when your browser asks.') };
      if (permission === 'denied')
        return {
          tone: 'danger',
          title: t('Notifications blocked'),
          ...(emailInstead && { action: emailInstead }),
        };
      await turnWebPushOn(device, browserFetch, await storedApp());
      return { tone: 'success', title: t('Push is on for this device') };
    });

  const turnOff = () =>
    action('off', t('Failed to disable push'), t('Failed to disable push'), async () => {
      await turnWebPushOff(device, browserFetch, await storedApp());
      return { title: t('Push is off for this device') };
    });

  const pause = (paused: boolean) =>
    action('pause', t('Update failed'), t("Can't save right now"), async () => {
      await chooseWebPushTopics(device, browserFetch, paused ? [] : [SUBSCRIPTION_TOPIC]);
      return { tone: 'success', title: paused ? t('Alerts paused on this device') : t('Alerts resumed') };
    });

  const test = () =>
    action('test', t('No test was sent'), t('No test was sent'), async () => {
      await sendTestWebPush(browserFetch).catch(async (error: unknown) => {
        if (error instanceof ServerError && [404, 410].includes(error.status))
          await turnWebPushOff(device, browserFetch, await storedApp());
        throw error;
      });
      const description = t(
        "The push service took it. If nothing appears, check this device's notification settings.",
      );
      return { tone: 'success', title: t('Test sent'), description };
    });

  return { busy, turnOn, turnOff, pause, test };
}
