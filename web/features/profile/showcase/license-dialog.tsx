import { Paperclip, X } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useImperativeHandle, useRef, useState, type Ref } from 'react';
import { CLAIM, LICENSE_KINDS, type License } from '../../../../shared/domain/people/license';
import { pick } from '../../../../shared/kernel/fields';
import { LICENSE_KIND_NAMES } from '../../../../shared/words/licenses';
import { AttachProblems } from '../../../domain/files/file-problems';
import { useAttaching, type Attaching } from '../../../domain/files/use-attaching';
import { useFiles } from '../../../domain/files/use-files';
import type { Form } from '../../../forms/use-form';
import { WorkFormDialog, type ResendableDialog } from '../../../mutations/work-form-dialog';
import { useMe } from '../../../session/session';
import { chooseFiles } from '../../../ui/browser/choose-files';
import { Button, IconButton } from '../../../ui/button';
import { ChoiceChips } from '../../../ui/fields/radios';
import { TextField } from '../../../ui/fields/text-field';
import { Notice } from '../../../ui/notice';
import { t } from '../../../words/t';

type Values = Record<'kind' | 'title' | 'issuer' | 'number' | 'expiresOn', string> & {
  documentId: string | null;
};

const BLANK: Values = { kind: 'license', title: '', issuer: '', number: '', expiresOn: '', documentId: null };

type Settling = Pick<Attaching, 'settled'>;

function DocumentField({ form, ref }: { form: Form<Values>; ref: Ref<Settling> }) {
  const { value, onChange } = form.field('documentId');
  const ids = value ? [value] : [];
  const attaching = useAttaching({ ids, onChange: ([id = null]) => onChange(id), max: 1, pdf: true });
  useImperativeHandle(ref, () => attaching);
  const { licenseDocuments } = useMe();
  const [file] = useFiles(ids.map((id) => licenseDocuments.find((one) => one.id === id) ?? { id }));
  return (
    <div className="flex flex-col items-start gap-1.5">
      <div className="flex max-w-full flex-wrap items-center gap-x-3">
        <Button
          variant="secondary"
          size="sm"
          icon={Paperclip}
          busy={attaching.preparing > 0}
          onClick={() => chooseFiles({ pdf: true }, attaching.add)}
        >
          {file ? t('Replace Document') : t('Add a Document')}
        </Button>
        {file && (
          <span className="flex min-w-0 items-center">
            <bdi className="truncate font-medium">{file.name || t('Document')}</bdi>
            <IconButton icon={X} label={t('Remove the document')} onClick={() => attaching.remove(file.id)} />
          </span>
        )}
      </div>
      <p className="text-sm text-muted">{t('A photo or a PDF, which only you and admins can open.')}</p>
      <AttachProblems problems={attaching.problems} />
    </div>
  );
}

function Fields({ form }: { form: Form<Values> }) {
  const { field, values } = form;
  const insures = values.kind === 'insurance';
  return (
    <>
      <ChoiceChips<string>
        label={t('license::Kind')}
        hideLabel
        options={LICENSE_KINDS.map((value) => ({ value, label: t(LICENSE_KIND_NAMES[value]) }))}
        {...field('kind')}
      />
      <TextField
        label={t('What it covers')}
        placeholder={insures ? t('General liability') : t('Master electrician')}
        {...field('title')}
      />
      <TextField label={insures ? t('Insurer') : t('Issued by')} {...field('issuer')} />
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        <TextField
          optional
          label={t('license::Number')}
          hint={insures ? t('Only you and admins see it.') : t('Shown, so that people can look it up.')}
          {...field('number')}
        />
        <TextField eager type="date" label={t('Expiration date')} {...field('expiresOn')} />
      </div>
    </>
  );
}

/** Adds one, unless it is given one to edit. */
export function LicenseDialog({ license, ...dialog }: ResendableDialog & { license: License | undefined }) {
  const [newId] = useState(nanoid);
  const document = useRef<Settling>(null);
  const shared = {
    ...dialog,
    about: license?.title ?? '',
    title: t('License or insurance'),
    description: t('It shows as self-declared until an admin checks it, by its number or its document.'),
    submitLabel: t('Save'),
    ready: async () => (await document.current?.settled()) ?? true,
  };
  const fields = (form: Form<Values>) => (
    <>
      {license?.check === 'checked' && (
        <Notice tone="warning">{t('Any change ends the check, until an admin checks it again.')}</Notice>
      )}
      <Fields form={form} />
      <DocumentField form={form} ref={document} />
    </>
  );
  return license ? (
    <WorkFormDialog<'license.edit', Values>
      {...shared}
      name="license.edit"
      subject={license.id}
      start={pick(license, CLAIM)}
      inputFor={(_, edit) => (Object.keys(edit).length ? { ...edit, licenseId: license.id } : null)}
    >
      {fields}
    </WorkFormDialog>
  ) : (
    <WorkFormDialog
      {...shared}
      name="license.add"
      subject="new"
      start={BLANK}
      inputFor={(values) => ({ ...values, licenseId: newId })}
    >
      {fields}
    </WorkFormDialog>
  );
}
