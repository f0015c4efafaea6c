import { useState } from 'react';
import { pick } from '../../../shared/kernel/fields';
import { NameFields } from '../../domain/people/name-fields';
import { userTypeChoices } from '../../domain/people/user-type-choices';
import { LocationField } from '../../domain/places/location-field';
import { PublicPlaceHint } from '../../domain/places/public-place-hint';
import { SignUpTerms } from '../../domain/terms/sign-up-terms';
import { deviceTimeZone } from '../../domain/time/time-labels';
import { FormFrame } from '../../forms/form-frame';
import { useDraft, type Draft } from '../../forms/use-draft';
import { useForm } from '../../forms/use-form';
import { useSend } from '../../mutations/use-send';
import { useWork } from '../../mutations/use-work';
import type { NotSentEntry } from '../../replica/replica';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChoiceCards } from '../../ui/fields/choice-cards';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { useReturnPath } from './return-path';
import { Redirect } from '../../ui/browser/redirect';

const FIELDS = ['userType', 'firstName', 'lastName', 'location'] as const;
type Values = Record<(typeof FIELDS)[number], string>;

/** By the page that the newcomer asked for. */
const CAME_AS: Partial<Record<string, 'creator' | 'doer'>> = {
  '/post-task': 'creator',
  '/browse-doers': 'creator',
  '/browse': 'doer',
};

export function ProfileSetupPage() {
  const { onboarded, userType } = useMe();
  const [isNewcomer] = useState(!onboarded);
  const next = useReturnPath();
  const draft = useDraft<Values>('profile-setup');
  const work = useWork();
  // Someone who has come to hire has no use for other people's tasks.
  const postsFirst = isNewcomer && userType === 'creator' && next === '/';
  if (onboarded) return <Redirect to={postsFirst ? '/post-task' : next} />;
  return (
    <Page
      width="narrow"
      title={t('Set Up Your Profile')}
      subtitle={t('Tell us a little, and we will show you what is nearby.')}
    >
      {draft && work && (
        <SetupForm draft={draft} refused={work.notSent.findLast((entry) => entry.name === 'profile.edit')} />
      )}
    </Page>
  );
}

interface SetupFormProps {
  draft: Draft<Values>;
  /** An earlier try that the server refused, which is what brought the user back here. */
  refused: Extract<NotSentEntry, { name: 'profile.edit' }> | undefined;
}

function SetupForm({ draft, refused }: SetupFormProps) {
  const me = useMe();
  const send = useSend();
  const userType = CAME_AS[useReturnPath()];
  const initial =
    draft.restored ??
    pick({ ...me, ...(userType && me.userType === 'both' && { userType }), ...refused?.input }, [...FIELDS]);
  const form = useForm<Values>(initial, (values) => void draft.save(values));
  const error = form.error ?? said(refused?.refusal.message);

  // Single sign-on may have given no name. Once shown, the fields stay while the page is open.
  const [asksName] = useState(
    !me.firstName || initial.firstName !== me.firstName || initial.lastName !== me.lastName,
  );

  // Single sign-on has no form of ours on which to accept them.
  const latest = useConfig()?.terms?.version;
  const version = me.acceptedTerms.length ? undefined : latest;

  async function finish({ firstName, lastName, ...values }: Values) {
    if (version) await send({ name: 'terms.accept', input: { version } });
    const name = asksName && { firstName, lastName };
    return send(
      { name: 'profile.edit', input: { ...values, ...name, timeZone: deviceTimeZone(), onboarded: true } },
      { quiet: true, draft: draft.key, replaces: refused?.n },
    );
  }

  return (
    <Card className="sm:p-7">
      <FormFrame className="grid grid-cols-1 gap-5" onSubmit={() => form.submit(finish)}>
        <ChoiceCards<string>
          label={t('What brings you here?')}
          options={userTypeChoices()}
          {...form.field('userType')}
        />
        {asksName && <NameFields first={form.field('firstName')} last={form.field('lastName')} />}
        <LocationField
          label={t('Location')}
          optional
          hint={<PublicPlaceHint place={form.values.location} />}
          {...form.field('location')}
        />
        {version && <SignUpTerms />}
        {error && <Notice tone="danger">{error}</Notice>}
        <Button type="submit" size="lg" block busy={form.busy}>
          {t('Get Started')}
        </Button>
      </FormFrame>
    </Card>
  );
}
