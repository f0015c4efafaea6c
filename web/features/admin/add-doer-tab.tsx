import { useState } from 'react';
import type { AdminUser, Invitation } from '../../../shared/domain/admin/answers';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { AddDoerForm } from './add-doer-form';
import { InvitationLink } from './invitation-link';
import { Outcome } from './outcome';

export function AddDoerTab() {
  const [added, setAdded] = useState<AdminUser & Invitation>();
  return (
    <Card className="max-w-3xl">
      {added ? (
        <Outcome>
          <Notice tone="success" title={`${added.fullName} is now listed as a Task Doer`}>
            The link lets them choose a password for {added.email}.
          </Notice>
          <InvitationLink {...added} />
          <Button variant="secondary" className="sm:self-start" onClick={() => setAdded(undefined)}>
            Add Another
          </Button>
        </Outcome>
      ) : (
        <AddDoerForm onAdded={setAdded} />
      )}
    </Card>
  );
}
