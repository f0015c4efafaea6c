import { Languages, Mail, MapPin, Pencil, Phone } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { cardOf } from '../../../shared/domain/people/card';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { PictureEditor } from '../../domain/people/picture-editor';
import { ProfileEdit, type ProfileForm } from '../../domain/people/profile-edit';
import { RoleRatings } from '../../domain/people/standing';
import { ABOUT } from '../../mutations/about';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useMe } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { DescriptionList, Fact } from '../../ui/description-list';
import { listOf } from '../../words/lists';
import { fullName, placeName } from '../../words/names';
import { t } from '../../words/t';
import { languageNames } from '../../words/terms';
import { DetailsForm, type DetailsValues } from './details-form';
import { NewNumber } from './new-number';

const NotSet = () => <span className="font-normal text-muted">{t('Not set')}</span>;

function Details({ onEdit }: { onEdit: () => void }) {
  const me = useMe();
  return (
    <>
      <DescriptionList>
        <Fact label={t('Location')} icon={MapPin}>
          {placeName(me.location) || <NotSet />}
        </Fact>
        <Fact label={t('Phone')} icon={Phone}>
          {formatPhone(me.phone) || <NotSet />}
        </Fact>
        <Fact label={t('Languages spoken')} icon={Languages}>
          {listOf(languageNames(me.languagesSpoken)) || <NotSet />}
        </Fact>
        <Fact label={t('Email')} icon={Mail}>
          {me.email}
        </Fact>
      </DescriptionList>
      <div className="flex flex-wrap gap-2 border-t pt-4 max-sm:*:grow">
        <Button variant="secondary" size="sm" icon={Pencil} onClick={onEdit}>
          {t('Edit Profile')}
        </Button>
        <ButtonLink variant="ghost" size="sm" to={`/profile/${me.id}`}>
          {t('View Public Profile')}
        </ButtonLink>
      </div>
    </>
  );
}

function EditableCard({ form }: { form: ProfileForm<DetailsValues> }) {
  const me = useMe();
  const frame = useRef<HTMLDivElement>(null);
  const [editing, setEditing] = useState(form.dirty);

  function show(mode: 'edit' | 'view') {
    flushSync(() => setEditing(mode === 'edit'));
    frame.current?.querySelector<HTMLElement>('input, button')?.focus();
  }

  return (
    <Card as="section" aria-label={t('Your profile')} className="sm:p-6">
      <div ref={frame} className="flex flex-col gap-5">
        <div className="flex items-center gap-3.5">
          <PersonAvatar pictureId={me.picture?.id} name={fullName(me)} size="lg" />
          <div className="min-w-0">
            <h2 dir="auto" className="w-fit text-xl font-bold">
              {fullName(me)}
            </h2>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <RoleRatings card={cardOf(me)} />
              {form.waiting && <WaitingBadge />}
            </div>
          </div>
        </div>
        {editing ? (
          <>
            <DetailsForm form={form} onClose={() => show('view')} />
            <div className="border-t pt-5">
              <PictureEditor />
            </div>
          </>
        ) : (
          <Details onEdit={() => show('edit')} />
        )}
      </div>
    </Card>
  );
}

export function ProfileCard() {
  const { firstName, lastName, location, phone, languagesSpoken } = useMe();
  const saved: DetailsValues = { firstName, lastName, location, phone: formatPhone(phone), languagesSpoken };
  return (
    <ProfileEdit about={ABOUT.personal.id} saved={saved}>
      {(form) => (
        <>
          <EditableCard form={form} />
          <NewNumber />
        </>
      )}
    </ProfileEdit>
  );
}
