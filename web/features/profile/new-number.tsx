import { useState } from 'react';
import { isPhoneConfirmed } from '../../../shared/alerts/settings';
import { useConfig } from '../../data/account';
import { useMe } from '../../data/session';
import { SmsNumber } from '../../parts/sms-number';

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
