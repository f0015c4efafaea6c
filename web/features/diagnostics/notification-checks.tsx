import { Bell } from 'lucide-react';
import { useState } from 'react';
import { useBrandName } from '../../data/account';
import { Button } from '../../ui/button';
import { SectionCard } from '../../ui/section-card';
import { toast } from '../../ui/toast';
import { CheckList } from './check-list';

const PERMISSIONS = { default: 'Not asked yet', granted: 'Allowed', denied: 'Blocked' };

export function NotificationChecks() {
  const name = useBrandName();
  const supported = 'Notification' in window && 'serviceWorker' in navigator;
  const [permission, setPermission] = useState(supported ? Notification.permission : null);

  async function test() {
    const answer = await Notification.requestPermission();
    setPermission(answer);
    const worker =
      (await navigator.serviceWorker.getRegistration())?.active && (await navigator.serviceWorker.ready);
    if (answer === 'granted' && worker)
      return worker.showNotification(name, { body: 'This is a test notification.' });
    const description = worker
      ? 'This browser does not allow them.'
      : 'The app is not stored in this browser yet.';
    toast({ title: 'No notification was shown', description, tone: 'danger' });
  }

  return (
    <SectionCard title="Notifications">
      <CheckList
        checks={[
          {
            label: 'Push',
            finding: 'PushManager' in window ? 'Supported' : 'Not supported',
            good: 'PushManager' in window,
          },
          { label: 'Permission', finding: permission ? PERMISSIONS[permission] : 'Not supported' },
        ]}
      />
      {supported && (
        <Button variant="secondary" icon={Bell} className="self-start" onClick={() => void test()}>
          Show a Test Notification
        </Button>
      )}
    </SectionCard>
  );
}
