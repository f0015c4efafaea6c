import { nanoid } from 'nanoid';
import type { Property } from '../../../shared/domain/properties/property';
import { LIMITS } from '../../../shared/values/input/limits';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { shownText } from '../../domain/outlines/outline-words';
import { useOfferedTemplates } from '../../domain/outlines/use-templates';
import { LocationField } from '../../domain/places/location-field';
import { AddressFields } from '../../domain/tasks/address-fields';
import type { Form } from '../../forms/use-form';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { SelectField } from '../../ui/fields/select-field';
import { TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';

const valuesOf = (property?: Property) => ({
  name: property?.name ?? '',
  location: property?.location ?? '',
  streetAddress: property?.streetAddress ?? '',
  accessNotes: property?.accessNotes ?? '',
  contactName: property?.contactName ?? '',
  contactPhone: formatPhone(property?.contactPhone ?? ''),
  templateId: property?.templateId ?? '',
});

function Fields({ field }: Pick<Form<ReturnType<typeof valuesOf>>, 'field'>) {
  const templates = (useOfferedTemplates(field('templateId').value) ?? []).map(({ id, name }) => ({
    value: id,
    label: shownText(name),
  }));
  return (
    <>
      <TextField
        label={t('Name')}
        optional
        hint={t('Only you see it. Left empty, it is the street.')}
        autoComplete="off"
        maxLength={LIMITS.title}
        {...field('name')}
      />
      <LocationField label={t('Location')} {...field('location')} />
      <AddressFields field={field} />
      <SelectField
        label={t('Usual report')}
        options={[{ value: '', label: t('No usual report') }, ...templates]}
        {...field('templateId')}
      />
    </>
  );
}

export function AddPropertyDialog(dialog: ResendableDialog) {
  return (
    <WorkFormDialog
      {...dialog}
      name="property.add"
      subject="new"
      about=""
      title={t('New property')}
      submitLabel={t('Add Property')}
      start={valuesOf()}
      inputFor={(values) => ({ ...values, templateId: values.templateId || null, propertyId: nanoid() })}
    >
      {({ field }) => <Fields field={field} />}
    </WorkFormDialog>
  );
}

export function EditPropertyDialog({ property, ...dialog }: ResendableDialog & { property: Property }) {
  return (
    <WorkFormDialog
      {...dialog}
      name="property.edit"
      subject={property.id}
      about={property.name}
      title={t('Edit property')}
      description={t('A new street, access note or contact also reaches the open tasks and jobs here.')}
      submitLabel={t('Save Property')}
      start={valuesOf(property)}
      inputFor={(_, changed) =>
        Object.keys(changed).length || dialog.resend
          ? { ...changed, ...(changed.templateId === '' && { templateId: null }), propertyId: property.id }
          : null
      }
    >
      {({ field }) => <Fields field={field} />}
    </WorkFormDialog>
  );
}
