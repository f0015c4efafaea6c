import { Archive, ArchiveRestore, Pencil, Plus } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { withTown } from '../../../shared/domain/hires/street';
import { propertyAggregate } from '../../../shared/domain/properties/property';
import { postAtPath, PROPERTIES_PATH } from '../../../shared/domain/properties/property-path';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { OtherVersions } from '../../domain/edits/other-versions';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { shownText } from '../../domain/outlines/outline-words';
import { useTemplates } from '../../domain/outlines/use-templates';
import { SpendingOf } from '../../domain/spending/spending-of';
import { useAct } from '../../mutations/use-send';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { DescriptionList, Fact } from '../../ui/description-list';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { Page } from '../../ui/page';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';
import { NoProperty } from './no-property';
import { EditPropertyDialog } from './property-dialog';
import { Jobs, OpenDefects, Reports } from './property-sections';
import { usePropertyRows, type PropertyRows } from './read-property';
import { useMending } from './use-mending';

function Details({ property }: PropertyRows) {
  const { id: propertyId, name, archived, accessNotes, contactName, contactPhone } = property;
  const act = useAct();
  const template = useTemplates()?.find(({ id }) => id === property.templateId);
  const facts = [
    [t('Access notes'), accessNotes],
    [t('Contact on site'), [contactName, formatPhone(contactPhone)].filter(Boolean).join('\n')],
    [t('Usual report'), template && shownText(template.name)],
  ] as const;
  const edit = (
    <DialogButton icon={Pencil} label={t('Edit Property')}>
      {(dialog) => <EditPropertyDialog {...dialog} property={property} />}
    </DialogButton>
  );
  return (
    <TitledSection title={t('Details')} aside={edit}>
      <DescriptionList className="empty:hidden">
        {facts.map(
          ([label, text]) =>
            text && (
              <Fact key={label} label={label}>
                <span className="whitespace-pre-wrap">{text}</span>
              </Fact>
            ),
        )}
      </DescriptionList>
      <Button
        variant="ghost"
        size="sm"
        className="-ms-3 self-start"
        icon={archived ? ArchiveRestore : Archive}
        onClick={() =>
          void act({ name: 'property.edit', input: { propertyId, archived: !archived } }, { about: name })
        }
      >
        {archived ? t('Restore Property') : t('Archive Property')}
      </Button>
    </TitledSection>
  );
}

export function PropertyPage() {
  const { id = '' } = useParams();
  const rows = usePropertyRows(id);
  const refused = useWork(propertyAggregate(id))?.notSent ?? [];
  const mending = useMending('property.edit');
  if (!rows) return rows === null ? <NoProperty /> : <PageSkeleton />;
  const { property } = rows;
  return (
    <Page
      title={property.name}
      back={{ to: PROPERTIES_PATH, label: t('Properties') }}
      subtitle={
        <span className="flex flex-wrap items-center gap-2">
          {withTown(property.streetAddress, property.location)}
          {property.archived && <Badge icon={Archive}>{t('property::Archived')}</Badge>}
          {rows.waiting && <WaitingBadge />}
        </span>
      }
      actions={
        !property.archived && (
          <ButtonLink icon={Plus} to={postAtPath([id])}>
            {t('Post a Task')}
          </ButtonLink>
        )
      }
    >
      <NotSentCards entries={refused} />
      <OtherVersions taskId={id} about={property.name} />
      <div className="grid items-start gap-5 sm:gap-6 lg:gap-x-10 lg:grid-cols-[24rem_minmax(0,1fr)]">
        <Card>
          <Details {...rows} />
        </Card>
        <div className="flex min-w-0 flex-col gap-5 sm:gap-6">
          <OpenDefects {...rows} />
          <Jobs {...rows} />
          <Reports {...rows} />
          {rows.tasks.length > 0 && <SpendingOf propertyId={id} />}
        </div>
      </div>
      {mending && <EditPropertyDialog {...mending} property={property} />}
    </Page>
  );
}
