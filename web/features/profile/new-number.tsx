import { useState } from 'react';
import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { useMe } from '../../data/session';
import { useConfig } from '../../domain/accounts/account';
import { SmsNumber } from '../../domain/alerts/sms-number';

/** Asks for a code when the number has just been changed, or has taken the place of one that got texts. */
export function NewNumber() {
  const me = useMe();
  const setUp = useConfig()?.alerts?.sms;
  const [opened] = useState({
    phone: me.phone,
    waiting: Boolean(me.confirmedPhone) && !isPhoneConfirmed(me),
  });
  const isNew = opened.waiting || me.phone !== opened.phone;
  return setUp && me.smsNotifications && me.phone && isNew && <SmsNumber key={me.phone} />;
}
