import { createContext, use } from 'react';
import type { InstallationConfig } from '../../shared/protocol/installation';
import type { Device, DeviceState } from '../replica/device';

export interface Account extends DeviceState {
  device: Device;
  /** True on a device with no user while the server is being asked whose cookie it holds. */
  checking: boolean;
}

export const AccountContext = createContext<Account | null>(null);

/** Who is signed in on this device, if anyone. */
export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new Error('useAccount needs an AccountProvider.');
  return account;
}

/** The server's settings as last heard. Null only on a device that has never reached it. */
export const useConfig = (): InstallationConfig | null => useAccount().config;

// eslint-disable-next-line words/through-catalogue -- A name is the same in every language.
const DEFAULT_NAME = 'Nearhand';

export const useBrandName = () => useConfig()?.name ?? DEFAULT_NAME;
