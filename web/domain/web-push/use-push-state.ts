import { SUBSCRIPTION_TOPIC } from '../../../shared/domain/alert-settings/settings';
import { useAccount } from '../../session/account';
import { isIosTab } from '../install/ios-install';
import { usePushPermission } from './use-push-permission';

/** Lapsed is wanted, but not in place on the server: it is renewed when it can be. */
export type PushState =
  | 'insecure'
  | 'install'
  | 'unsupported'
  | 'blocked'
  | 'off'
  | 'lapsed'
  | 'paused'
  | 'on';

export function usePushState(): PushState {
  const { identity, push } = useAccount();
  const permission = usePushPermission();
  if (!isSecureContext) return 'insecure';
  if (!permission) return isIosTab() ? 'install' : 'unsupported';
  if (permission === 'denied') return 'blocked';
  if (permission === 'default' || !push?.wanted) return 'off';
  if (identity?.expired || push.heldFor !== identity?.signedInAt) return 'lapsed';
  return push.topics.includes(SUBSCRIPTION_TOPIC) ? 'on' : 'paused';
}
