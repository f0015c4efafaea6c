import { ArrowLeftRight } from 'lucide-react';
import { useEffect } from 'react';
import { useOtherReplicas, useSwitch, useUnsentIn } from '../../domain/teams/use-accounts';
import { useAccount } from '../../session/account';
import { startEngine } from '../../sync/engine';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/overlays/dialog';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';

/** Says whose account is on screen. It also keeps the others in step, so that their work is sent and a removal is heard. */
export function ActingBanner() {
  const { owners = [], actingFor, identity } = useAccount();
  const switchTo = useSwitch();
  const choosing = useDialog();
  const others = useOtherReplicas();
  const unsent = useUnsentIn(others)?.items ?? 0;
  const signedInAt = identity?.expired ? undefined : identity?.signedInAt;

  useEffect(() => {
    const engines = signedInAt ? (others ?? []).map((replica) => startEngine(replica, () => undefined)) : [];
    return () => engines.forEach(({ stop }) => stop());
  }, [others, signedInAt]);

  const name = owners.find(({ id }) => id === actingFor)?.name;
  const choices = [
    { id: undefined, label: t('Switch to My Account') },
    ...owners.map((owner) => ({ id: owner.id, label: t('Act for {name}', { name: owner.name }) })),
  ].filter(({ id }) => id !== actingFor);
  const only = choices.length === 1 ? choices[0] : undefined;

  return (
    <section aria-label={t('Whose account this is')}>
      <Banner
        tone={name ? 'brand' : 'neutral'}
        actions={
          <Button
            size="sm"
            variant="secondary"
            icon={ArrowLeftRight}
            title={only?.label}
            onClick={only ? () => void switchTo(only.id) : () => choosing.show()}
          >
            {t('Switch')}
          </Button>
        }
      >
        <strong className="font-semibold">
          {name ? t('Acting for {name}', { name }) : t('Your own account')}
        </strong>
        {unsent > 0 && (
          <span className="block sm:ms-3 sm:inline">
            {t('{count, plural, one {# unsent item} other {# unsent items}} in another account', {
              count: unsent,
            })}
          </span>
        )}
      </Banner>
      <Dialog {...choosing.control} title={t('Switch account')} size="sm">
        <div className="grid gap-2">
          {choices.map(({ id, label }) => (
            <Button key={id ?? ''} variant="secondary" onClick={() => void switchTo(id)}>
              {label}
            </Button>
          ))}
        </div>
      </Dialog>
    </section>
  );
}
