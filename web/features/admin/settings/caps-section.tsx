import { DAYS_UNTIL_FREE, TIMES_WHEN_KNOWN } from '../../../../shared/domain/reach/standing';
import { CAP_FIELDS } from '../../../../shared/domain/site/caps';
import { CAPS, forEachCap } from '../../../../shared/values/site/caps';
import { CAP_NAMES } from '../../../../shared/words/caps';
import { Card } from '../../../ui/card';
import { TextField } from '../../../ui/fields/text-field';
import { locale, t } from '../../../words/t';
import { SettingsForm, type SectionProps } from './settings-form';

const figure = (cap: number) => (cap ? cap.toLocaleString(locale()) : t('No limit'));

export function CapsSection({ site }: SectionProps) {
  return (
    <SettingsForm
      site={site}
      values={forEachCap((cap) => String(site[cap]))}
      preview={(typed) => (
        <Card className="flex flex-col gap-3">
          <table className="w-full text-end text-sm tabular-nums">
            <thead className="text-muted">
              <tr className="*:pb-2 *:font-semibold">
                <th className="text-start">{t('In a day')}</th>
                <th className="ps-2">{t('account::New')}</th>
                <th className="ps-2">{t('account::Known')}</th>
              </tr>
            </thead>
            <tbody>
              {CAPS.map((cap) => {
                const most = CAP_FIELDS[cap].safeParse(typed[cap]).data ?? site[cap];
                return (
                  <tr key={cap} className="border-t *:py-2">
                    <th scope="row" className="text-start font-normal">
                      {t(CAP_NAMES[cap])}
                    </th>
                    <td>{figure(most)}</td>
                    <td>{figure(most * TIMES_WHEN_KNOWN)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
          <p className="text-sm text-muted">
            {t(
              'An account is known once it confirms an email or a phone, or completes a job. Its limits end when it is known and {days} days old, when it is verified, or when you lift them.',
              { days: DAYS_UNTIL_FREE },
            )}
          </p>
        </Card>
      )}
    >
      {(form) => (
        <>
          <p className="text-sm text-muted">{t('What a new account can do in a day. 0 is no limit.')}</p>
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            {CAPS.map((cap) => (
              <TextField key={cap} eager label={t(CAP_NAMES[cap])} inputMode="numeric" {...form.field(cap)} />
            ))}
          </div>
        </>
      )}
    </SettingsForm>
  );
}
