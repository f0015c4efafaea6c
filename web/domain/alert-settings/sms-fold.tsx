import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { smsFormProblem } from '../../../shared/domain/alert-settings/sms';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { invalid } from '../../../shared/values/refusals/refusal';
import { ABOUT } from '../../mutations/about';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { TextField } from '../../ui/fields/text-field';
import { Switch } from '../../ui/fields/toggles';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/overlays/toast';
import { said } from '../../words/said';
import { t } from '../../words/t';
import type { ProfileForm } from '../people/profile-edit';
import { ProfileFormFold } from '../people/profile-form-fold';
import { deviceTimeZone } from '../time/time-labels';
import { SmsNumber } from './sms-number';

interface SmsValues {
  phone: string;
  smsNotifications: boolean;
  timeZone: string;
}

const notSaved = () => ({
  title: t('Error'),
  description: t('Failed to update SMS settings. Please try again.'),
});

async function save(form: ProfileForm<SmsValues>): Promise<boolean> {
  const problem = smsFormProblem(form.values);
  if (problem) await form.submit(() => Promise.resolve(invalid({ phone: problem.description })));
  else {
    form.change({ timeZone: deviceTimeZone() });
    if (await form.save()) return true;
  }
  const { title, description } = problem ?? notSaved();
  toast({ title: said(title), description: said(description), tone: 'danger' });
  return false;
}

export function SmsFold() {
  const me = useMe();
  const { phone, smsNotifications, timeZone } = me;
  const setUp = useConfig()?.alerts?.sms;
  const isWanted = Boolean(setUp && smsNotifications && phone);
  return (
    <ProfileFormFold
      value={
        !setUp ? t('Not available') : !smsNotifications ? t('push::Off') : formatPhone(phone) || t('Not set')
      }
      opens={isWanted && (!isPhoneConfirmed(me) || me.smsStopped)}
      about={ABOUT.sms.id}
      saved={{ phone: formatPhone(phone), smsNotifications, timeZone }}
      save={save}
      after={isWanted && <SmsNumber key={phone} />}
      title={t('SMS notifications')}
      description={t('Alerts by text, for when you have signal but no data.')}
      saveLabel={t('Save SMS Settings')}
    >
      {(form) => (
        <>
          {!setUp && (
            <Notice title={t('SMS is not set up on this server')}>
              {t('No texts are sent. What you save here is kept in case that changes.')}
            </Notice>
          )}
          <Switch label={t('Enable SMS notifications')} {...form.field('smsNotifications')} />
          <TextField
            label={t('Phone number')}
            type="tel"
            autoComplete="tel"
            hint={
              setUp
                ? t('Also the number on your profile. A new one needs a code.')
                : t('Also the number on your profile.')
            }
            className="sm:max-w-sm"
            {...form.field('phone')}
          />
        </>
      )}
    </ProfileFormFold>
  );
}
