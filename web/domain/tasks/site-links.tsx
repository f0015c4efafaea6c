import { Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { withTown } from '../../../shared/domain/hires/street';
import type { Address } from '../../../shared/domain/tasks/address';
import { dialLink, formatPhone } from '../../../shared/values/phones/phone-text';
import { ButtonLink } from '../../ui/button';
import type { ButtonLook } from '../../ui/look/button-classes';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';
import { directionsTo } from '../places/directions';

interface Site {
  street: string;
  location: string;
}

/** A town alone is nowhere to drive to. */
export function DirectionsButton({ street, location, ...look }: Site & ButtonLook) {
  if (!street) return null;
  return (
    <ButtonLink
      variant="secondary"
      size="sm"
      icon={Navigation}
      {...directionsTo(withTown(street, location))}
      {...look}
    >
      {t('Directions')}
    </ButtonLink>
  );
}

export function CallButton({ name, phone, ...look }: { name: string; phone: string } & ButtonLook) {
  return (
    <ButtonLink
      variant="secondary"
      size="sm"
      icon={Phone}
      to={dialLink(phone)}
      aria-label={t('Call {name}', { name: name || formatPhone(phone) })}
      {...look}
    >
      {t('verb::Call')}
    </ButtonLink>
  );
}

function IconLink({ icon, children, ...link }: { icon: ReactNode; to: string; children: string }) {
  return (
    <TextLink standalone className="gap-2" {...link}>
      <span dir="auto" className="min-w-0">
        {children}
      </span>
      {icon}
    </TextLink>
  );
}

const iconClasses = 'size-[0.9em] print:hidden';

/** The street, which opens the maps app. It takes the size of the text around it. */
export const StreetLink = ({ street, location }: Site) => (
  <IconLink
    icon={<Navigation role="img" aria-label={t('Directions')} className={iconClasses} />}
    {...directionsTo(withTown(street, location))}
  >
    {street}
  </IconLink>
);

export const hasContact = ({ contactName, contactPhone }: Address) => Boolean(contactName || contactPhone);

/** The name, and the number to tap. */
export function ContactOnSite({ address: { contactName, contactPhone } }: { address: Address }) {
  return (
    <span className="flex flex-wrap items-center gap-x-3">
      {contactName && <bdi className="min-w-0">{contactName}</bdi>}
      {contactPhone && (
        <IconLink
          icon={<Phone role="img" aria-label={t('verb::Call')} className={iconClasses} />}
          to={dialLink(contactPhone)}
        >
          {formatPhone(contactPhone)}
        </IconLink>
      )}
    </span>
  );
}
