import { FileImage, FileText, Plus, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { DOCUMENT_LIMITS, PROVIDERS, type Provider } from '../../../shared/domain/people/verification';
import { NO_PROVIDER, TOO_FEW_DOCUMENTS } from '../../../shared/domain/people/verification-mutation';
import type { Said } from '../../../shared/values/words/phrase';
import { sizeLabel } from '../../domain/files/file-words';
import { PROVIDER_NAMES } from '../../domain/people/profile-words';
import { Pace } from '../../files/pace';
import { FormFrame } from '../../forms/form-frame';
import { messageOf, rest } from '../../queries/rest';
import { useSession } from '../../session/session';
import { Button, IconButton } from '../../ui/button';
import { SelectField } from '../../ui/fields/select-field';
import { Notice } from '../../ui/notice';
import { toastSuccess } from '../../ui/overlays/toast';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { uploadDocument, useDocuments, type Document } from './use-documents';

const providerChoices = () => PROVIDERS.labels.map((value) => ({ value, label: t(PROVIDER_NAMES[value]) }));

function DocumentRow({ document, onRemove }: { document: Document; onRemove: () => void }) {
  const Icon = document.kind === 'pdf' ? FileText : FileImage;
  return (
    <li className="flex items-center gap-3 py-1 ps-3 pe-1">
      <Icon aria-hidden className="size-5 text-muted" />
      <bdi className="min-w-0 flex-1 truncate font-medium">{document.name}</bdi>
      <span className="shrink-0 text-sm text-muted">{sizeLabel(document.bytes.byteLength)}</span>
      <IconButton icon={X} label={t('Remove {name}', { name: document.name })} onClick={onRemove} />
    </li>
  );
}

export function VerificationForm() {
  const { connection, retry } = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const { documents, problems, reading, add, remove } = useDocuments();
  const [provider, setProvider] = useState<Provider | null>(null);
  const [failure, setFailure] = useState<{ title: Said; description: Said }>();
  const [step, setStep] = useState<string>();

  async function submit() {
    const missing =
      documents.length < DOCUMENT_LIMITS.least ? TOO_FEW_DOCUMENTS : provider ? undefined : NO_PROVIDER;
    setFailure(missing);
    if (missing) return;
    try {
      const urls: string[] = [];
      const pace = new Pace();
      for (const document of documents) {
        const progress = { number: urls.length + 1, total: documents.length };
        setStep(t('Uploading {number} of {total}', progress));
        urls.push(
          await uploadDocument(document, pace, (share) =>
            setStep(
              t('Uploading {number} of {total}: {percent}%', {
                ...progress,
                percent: Math.floor(share * 100),
              }),
            ),
          ),
        );
      }
      await rest('PUT', '/api/users/verification', { documents: urls, provider });
      toastSuccess(t('Documents submitted'), t('An admin will review them.'));
      retry();
    } catch (error) {
      setFailure({
        title: t('Upload failed'),
        description: `${t('Failed to update verification documents.')} ${messageOf(error)}`,
      });
    }
    setStep(undefined);
  }

  return (
    <FormFrame
      aria-label={t('ID documents')}
      data-unfinished={documents.length > 0 || undefined}
      className="flex flex-col gap-4"
      onSubmit={submit}
    >
      <p className="text-sm text-muted">
        {t(
          'Add {least} to {most} forms of ID, as photos or PDFs of up to 5 MB. Only you and admins can open them, and they are deleted after the decision.',
          { least: DOCUMENT_LIMITS.least, most: DOCUMENT_LIMITS.most },
        )}
      </p>
      {documents.length > 0 && (
        <ul aria-label={t('Documents')} className="divide-y rounded-control border">
          {documents.map((document) => (
            <DocumentRow key={document.id} document={document} onRemove={() => remove(document.id)} />
          ))}
        </ul>
      )}
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept="image/*,.heic,.heif,application/pdf"
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {documents.length < DOCUMENT_LIMITS.most && (
        <Button
          variant="secondary"
          icon={Plus}
          busy={reading}
          className="sm:self-start"
          onClick={() => picker.current?.click()}
        >
          {t('Add Documents')}
        </Button>
      )}
      {problems.length > 0 && (
        <Notice tone="danger" title={t('Not added')}>
          {problems.map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
        </Notice>
      )}
      <SelectField
        label={t('How was your background checked?')}
        options={providerChoices()}
        value={provider}
        onChange={setProvider}
      />
      {connection === 'offline' && (
        <Notice tone="neutral">
          {t('Submitting needs a connection, since ID documents are never stored on this device.')}
        </Notice>
      )}
      {failure && (
        <Notice tone="danger" title={said(failure.title)}>
          {said(failure.description)}
        </Notice>
      )}
      <div className="flex justify-end">
        <Button type="submit" busy={reading || step !== undefined} className="max-sm:flex-1">
          {step ?? t('Submit for Verification')}
        </Button>
      </div>
    </FormFrame>
  );
}
