import { CHANNELS, isMuted, muteKey, TOPICS } from '../../../shared/domain/alert-settings/settings';
import { CHANNEL_WORDS, TOPIC_WORDS } from '../../../shared/words/alert-settings';
import { ProfileFormFold } from '../people/profile-form-fold';
import type { Form } from '../../forms/use-form';
import { ABOUT } from '../../mutations/about';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Checkbox } from '../../ui/fields/toggles';
import { t } from '../../words/t';

function choose(form: Form<{ mutedAlerts: string[] }>, key: string, on: boolean) {
  const others = form.values.mutedAlerts.filter((one) => one !== key);
  form.change({ mutedAlerts: on ? others : [...others, key].sort() });
}

export function AlertChoices() {
  const { mutedAlerts } = useMe();
  const setUp = useConfig()?.alerts;
  const channels = CHANNELS.filter((name) => name === 'push' || setUp?.[name]);
  return (
    <ProfileFormFold
      about={ABOUT.alertChoices.id}
      saved={{ mutedAlerts }}
      title={t('What to hear about')}
      description={t('The inbox gets everything. Each channel also has to be turned on.')}
      value={
        mutedAlerts.length
          ? t('{count, plural, other {# turned off}}', { count: mutedAlerts.length })
          : t('Everything')
      }
      saveLabel={t('Save Choices')}
    >
      {(form) => (
        <table>
          <thead>
            <tr className="text-sm text-muted">
              <th scope="col" className="text-start font-medium">
                {t('Event')}
              </th>
              {channels.map((channel) => (
                <th key={channel} scope="col" className="w-12 font-medium sm:w-18">
                  {t(CHANNEL_WORDS[channel])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y">
            {TOPICS.map((topic) => (
              <tr key={topic}>
                <th scope="row" className="py-1 text-start font-medium">
                  {t(TOPIC_WORDS[topic])}
                </th>
                {channels.map((channel) => (
                  <td key={channel}>
                    <Checkbox
                      hideLabel
                      label={t('{topic} by {channel}', {
                        topic: t(TOPIC_WORDS[topic]),
                        channel: t(CHANNEL_WORDS[channel]),
                      })}
                      className="*:justify-center"
                      value={!isMuted(form.values, topic, channel)}
                      onChange={(on) => choose(form, muteKey(topic, channel), on)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </ProfileFormFold>
  );
}
