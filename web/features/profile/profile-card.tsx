import { Camera, Languages, MapPin, Pencil, Phone } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { cardOf } from '../../../shared/domain/people/card';
import { isVerified } from '../../../shared/domain/people/verification';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { VerifiedBadge } from '../../domain/people/person-line';
import { ProfileEdit, type ProfileForm } from '../../domain/people/profile-edit';
import { profilePath } from '../../domain/people/profile-path';
import { RoleRatings } from '../../domain/people/standing';
import { ABOUT } from '../../mutations/about';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useMe } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Link } from '../../ui/link';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Meta, MetaList } from '../../ui/meta';
import { fullName, placeName } from '../../words/names';
import { t } from '../../words/t';
import { listOfLanguages } from '../../words/terms';
import { DetailsForm, type DetailsValues } from './details-form';
import { nextStepOf } from './next-step';

function Identity({ waiting }: { waiting: boolean }) {
  const me = useMe();
  return (
    <div className="flex items-center gap-4">
      <Link to="/settings#picture" aria-label={t('Profile picture')} className="relative flex rounded-full">
        <PersonAvatar pictureId={me.picture?.id} name={fullName(me)} size="lg" />
        <span className="absolute -end-1 -bottom-1 grid size-6 place-items-center rounded-full border bg-surface">
          <Camera aria-hidden className="size-3.5" />
        </span>
      </Link>
      <div className="min-w-0">
        <h2 dir="auto" className="w-fit text-xl font-bold">
          {fullName(me)}
        </h2>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <RoleRatings card={cardOf(me)} />
          {isVerified(me) && <VerifiedBadge />}
          {waiting && <WaitingBadge />}
        </div>
      </div>
    </div>
  );
}

function Details({ onEdit }: { onEdit: () => void }) {
  const me = useMe();
  const facts = [
    { icon: MapPin, label: t('Location'), text: placeName(me.location) },
    { icon: Phone, label: t('Phone'), text: formatPhone(me.phone) },
    { icon: Languages, label: t('Languages spoken'), text: listOfLanguages(me.languagesSpoken) },
  ].filter(({ text }) => text);
  return (
    <>
      {facts.length > 0 && (
        <MetaList>
          {facts.map(({ text, ...fact }) => (
            <Meta key={fact.label} {...fact}>
              {text}
            </Meta>
          ))}
        </MetaList>
      )}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <Button variant="secondary" size="sm" icon={Pencil} onClick={onEdit}>
          {t('Edit Profile')}
        </Button>
        <ButtonLink variant="ghost" size="sm" to={profilePath(me.id)}>
          {t('View Public Profile')}
        </ButtonLink>
      </div>
    </>
  );
}

function NextStep() {
  const step = nextStepOf(useMe());
  if (!step) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 bg-brand-soft p-4 sm:px-6">
      <p className="flex-[1_1_16rem] text-sm font-medium text-pretty">{t(step.why)}</p>
      <ButtonLink to={step.to} replace={step.to.startsWith('/profile')} className="max-sm:grow">
        {t(step.action)}
      </ButtonLink>
    </div>
  );
}

function EditableCard({ form }: { form: ProfileForm<DetailsValues> }) {
  const { hash, key } = useLocation();
  const frame = useRef<HTMLDivElement>(null);
  const [editing, setEditing] = useState(form.dirty);

  function show(mode: 'edit' | 'view', atTown = false) {
    flushSync(() => setEditing(mode === 'edit'));
    frame.current?.querySelector<HTMLElement>(atTown ? '[role=combobox]' : 'input, button')?.focus();
  }

  useEffect(() => {
    // React cannot draw at once from within an effect.
    if (hash === '#town') queueMicrotask(() => show('edit', true));
  }, [hash, key]);

  return (
    <Card as="section" aria-label={t('Your profile')} flush>
      <div ref={frame} className="flex flex-col gap-4 p-4 sm:p-6">
        <Identity waiting={form.waiting} />
        {editing ? (
          <DetailsForm form={form} onClose={() => show('view')} />
        ) : (
          <Details onEdit={() => show('edit')} />
        )}
      </div>
      {!editing && <NextStep />}
    </Card>
  );
}

export function ProfileCard() {
  const { firstName, lastName, location, phone, languagesSpoken } = useMe();
  const saved: DetailsValues = { firstName, lastName, location, phone: formatPhone(phone), languagesSpoken };
  return (
    <ProfileEdit about={ABOUT.personal.id} saved={saved} pending={<SkeletonList count={1} />}>
      {(form) => <EditableCard form={form} />}
    </ProfileEdit>
  );
}
