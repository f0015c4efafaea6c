import { useState } from 'react';
import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { useMe } from '../../session/session';
import { useConfig } from '../../session/account';
import { SmsNumber } from '../../domain/alert-settings/sms-number';
import { Card } from '../../ui/card';

/** Asks for a code when the number has just been changed, or has taken the place of one that got texts. */
export function NewNumber() {
  const me = useMe();
  const setUp = useConfig()?.alerts?.sms;
  const [opened] = useState({
    phone: me.phone,
    waiting: Boolean(me.confirmedPhone) && !isPhoneConfirmed(me),
  });
  const isNew = opened.waiting || me.phone !== opened.phone;
  return (
    setUp &&
    me.smsNotifications &&
    me.phone &&
    isNew && (
      <Card className="sm:p-6">
        <SmsNumber key={me.phone} />
      </Card>
    )
  );
}
