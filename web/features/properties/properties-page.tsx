import { Building2, FileUp, Plus } from 'lucide-react';
import { PROPERTIES_PATH } from '../../../shared/domain/properties/property-path';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useProperties } from '../../domain/properties/use-properties';
import { useWork } from '../../mutations/use-work';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { useDialog } from '../../ui/overlays/use-dialog';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { AddPropertyDialog } from './property-dialog';
import { PropertyList } from './property-list';
import { useMending } from './use-mending';

export function PropertiesPage() {
  const properties = useProperties();
  const { shown, control, show } = useDialog();
  const mending = useMending('property.add');
  const refused = useWork()?.notSent.filter(({ name }) => name.startsWith('property.')) ?? [];
  const actions = (
    <>
      <ButtonLink
        variant={properties?.length ? 'secondary' : 'primary'}
        size="sm"
        icon={FileUp}
        to={`${PROPERTIES_PATH}/import`}
      >
        {t('Import')}
      </ButtonLink>
      <Button variant="secondary" size="sm" icon={Plus} onClick={() => show()}>
        {t('Add Property')}
      </Button>
    </>
  );
  return (
    <Page title={t('Properties')} actions={Boolean(properties?.length) && actions}>
      <NotSentCards entries={refused} />
      {!properties && <SkeletonList count={3} />}
      {properties?.length === 0 && (
        <EmptyState
          icon={Building2}
          title={t('Keep the places that you look after')}
          text={t(
            'Enter each address and door code once, post to many at a time, and see what each one cost. Other members never see this list.',
          )}
          action={actions}
        />
      )}
      {properties && properties.length > 0 && <PropertyList properties={properties} />}
      {shown && <AddPropertyDialog key={shown.key} {...control} />}
      {mending && <AddPropertyDialog {...mending} />}
    </Page>
  );
}
