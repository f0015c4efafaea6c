import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import type { OpenRequest } from '../../../shared/domain/alerts/push-message';
import { browserFetch } from '../../http/http';
import { retryLoop } from '../../retry/loop';
import { useAccount } from '../../session/account';
import { usePushPermission } from './use-push-permission';

/** At each launch, since iOS never says that a subscription has changed, and after each sign-in. */
export function usePushRenewal(): void {
  const { device, identity, config } = useAccount();
  const permission = usePushPermission();
  const signedInAt = identity?.signedInAt;
  const vapidKey = config?.alerts?.vapidKey;

  useEffect(() => {
    if (!permission) return;
    const renewing = retryLoop(
      async () => {
        const registration = await navigator.serviceWorker.ready;
        const { renewWebPush } = await import('../../web-push/subscription');
        await renewWebPush(device, browserFetch, registration);
      },
      () => undefined,
    );
    renewing.wake();
    addEventListener('online', renewing.wake);
    return () => {
      renewing.stop();
      removeEventListener('online', renewing.wake);
    };
  }, [device, permission, signedInAt, vapidKey]);
}

export function useTappedAlerts(): void {
  const navigate = useNavigate();
  const open = useEffectEvent(({ data, ports }: MessageEvent<Partial<OpenRequest> | null>) => {
    if (data?.type !== 'OPEN' || !data.path) return;
    ports[0]?.postMessage(true);
    void navigate(data.path);
  });

  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    const listener = (event: MessageEvent<OpenRequest>) => open(event);
    navigator.serviceWorker.addEventListener('message', listener);
    return () => navigator.serviceWorker.removeEventListener('message', listener);
  }, []);
}
