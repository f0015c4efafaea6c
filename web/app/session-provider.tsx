import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { actFor } from '../http/http';
import { answerAhead } from '../queries/read-ahead';
import { actingAs, type Identity } from '../replica/device';
import { guardLastKeystrokes, recoverLastKeystrokes } from '../replica/drafts/last-keystrokes';
import { noteFee } from '../replica/meta';
import { followPageLifecycle } from '../replica/page-lifecycle';
import { useAccount } from '../session/account';
import { SessionContext } from '../session/session';
import type { Connection, Engine } from '../sync/engine';
import { openReplica, readMe, readMeta, stayOf } from './open-replica';
import { startSync } from './start-sync';

/** Keyed by the replica, so that nothing of one user's screens survives into the next user's. */
export function SessionProvider({ children }: { children: ReactNode }) {
  const { identity, actingFor } = useAccount();
  useEffect(() => {
    if (identity) return;
    recoverLastKeystrokes(null);
    actFor(undefined);
  }, [identity]);
  if (!identity) return children;
  const acting = actingAs(identity, actingFor);
  return (
    <SignedIn key={stayOf(acting)} identity={acting}>
      {children}
    </SignedIn>
  );
}

function SignedIn({ identity, children }: { identity: Identity; children: ReactNode }) {
  const { config } = useAccount();
  const { userId, signedInAt, expired } = identity;
  const [replica] = useState(() => openReplica(identity));
  const [connection, setConnection] = useState<Connection>('connecting');
  const engine = useRef<Engine>(null);
  const me = useLiveQuery(() => readMe(replica), [replica], answerAhead(replica, readMe))?.view;
  const meta = useLiveQuery(() => readMeta(replica), [replica], answerAhead(replica, readMeta));

  useEffect(() => followPageLifecycle(replica), [replica]);
  useEffect(() => guardLastKeystrokes(replica), [replica]);

  useEffect(() => {
    if (expired) return;
    engine.current = startSync(replica, setConnection);
    return engine.current.stop;
  }, [replica, signedInAt, expired]);

  useEffect(() => {
    // On a full device, previews show the last known fee.
    if (config) noteFee(replica, config.feePercent).catch(() => undefined);
  }, [replica, config]);

  const retry = useCallback(() => engine.current?.retry(), []);
  const session = useMemo(
    () => ({
      replica,
      userId,
      me,
      meta,
      connection: expired ? 'offline' : connection,
      retry,
    }),
    [replica, userId, me, meta, connection, expired, retry],
  );
  return <SessionContext value={session}>{children}</SessionContext>;
}
