import { smsFormProblem } from '../../../shared/domain/alert-settings/sms';
import { formatPhone } from '../../../shared/values/phones/phone';
import { invalid } from '../../../shared/values/refusals/refusal';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import { Switch } from '../../ui/toggles';
import type { ProfileForm } from '../people/profile-edit';
import { ProfileFormCard } from '../people/profile-form-card';
import { deviceTimeZone } from '../time/time-labels';
import { SmsNumber } from './sms-number';

interface SmsValues {
  phone: string;
  smsNotifications: boolean;
  timeZone: string;
}

const NOT_SAVED = { title: 'Error', description: 'Failed to update SMS settings. Please try again.' };

async function save(form: ProfileForm<SmsValues>): Promise<boolean> {
  const problem = smsFormProblem(form.values);
  if (problem) await form.submit(() => Promise.resolve(invalid({ phone: problem.description })));
  else {
    form.change({ timeZone: deviceTimeZone() });
    if (await form.save()) return true;
  }
  toast({ ...(problem ?? NOT_SAVED), tone: 'danger' });
  return false;
}

export function SmsCard() {
  const { phone, smsNotifications, timeZone } = useMe();
  const setUp = useConfig()?.alerts?.sms;
  return (
    <ProfileFormCard
      about="SMS settings"
      saved={{ phone: formatPhone(phone), smsNotifications, timeZone }}
      save={save}
      after={setUp && smsNotifications && phone && <SmsNumber key={phone} />}
      title="SMS Notifications"
      description="Alerts by text, for when you have signal but no data."
      saveLabel="Save SMS Settings"
    >
      {(form) => (
        <>
          {!setUp && (
            <Notice title="SMS is not set up on this server">
              No texts are sent. What you save here is kept in case that changes.
            </Notice>
          )}
          <Switch label="Enable SMS notifications" {...form.field('smsNotifications')} />
          <TextField
            label="Phone Number"
            type="tel"
            autoComplete="tel"
            hint={`Also the number on your profile.${setUp ? ' A new one needs a code.' : ''}`}
            className="sm:max-w-sm"
            {...form.field('phone')}
          />
        </>
      )}
    </ProfileFormCard>
  );
}
