import {
  CHANNELS,
  isMuted,
  muteKey,
  TOPICS,
  type ChannelName,
  type Topic,
} from '../../../shared/domain/alert-settings/settings';
import { ProfileFormCard } from '../../domain/people/profile-form-card';
import type { Form } from '../../forms/use-form';
import { ABOUT } from '../../mutations/about';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Checkbox } from '../../ui/toggles';
import { t } from '../../words/t';

function choose(form: Form<{ mutedAlerts: string[] }>, key: string, on: boolean) {
  const others = form.values.mutedAlerts.filter((one) => one !== key);
  form.change({ mutedAlerts: on ? others : [...others, key].sort() });
}

export function AlertChoices() {
  const { mutedAlerts } = useMe();
  const setUp = useConfig()?.alerts;
  const channels = (Object.keys(CHANNELS) as ChannelName[]).filter(
    (name) => name === 'push' || setUp?.[name],
  );
  return (
    <ProfileFormCard
      about={ABOUT.alertChoices.id}
      saved={{ mutedAlerts }}
      title={t('What to hear about')}
      description={t('The inbox gets everything. Each channel also has to be turned on.')}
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
                  {CHANNELS[channel]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y">
            {(Object.keys(TOPICS) as Topic[]).map((topic) => (
              <tr key={topic}>
                <th scope="row" className="py-1 text-start font-medium">
                  {TOPICS[topic]}
                </th>
                {channels.map((channel) => (
                  <td key={channel}>
                    <Checkbox
                      hideLabel
                      label={t('{topic} by {channel}', { topic: TOPICS[topic], channel: CHANNELS[channel] })}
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
    </ProfileFormCard>
  );
}
