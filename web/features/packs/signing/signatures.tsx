import { PenLine } from 'lucide-react';
import { jobInput } from '../../../domain/hires/job-parties';
import { SignatureList } from '../../../domain/work-reports/signature-list';
import { ConfirmWorkButton } from '../../../mutations/confirm-work';
import { Button } from '../../../ui/button';
import { lazyNamed } from '../../../ui/loading/lazy-named';
import { TitledSection } from '../../../ui/titled-section';
import { t } from '../../../words/t';
import { useFilling, type DrawDialog } from '../filling/filling';

const SignDialog = lazyNamed(() => import('./sign-dialog'), 'SignDialog');

export const drawSignDialog: DrawDialog = (control) => <SignDialog {...control} />;

/** Unless it is `asked` for, the card appears only once someone has signed. */
export function Signatures({ asked }: { asked: boolean }) {
  const { agreement, report, ended, openDialog } = useFilling();
  const signed = report.signatures.length > 0;
  if (!asked && !signed && !report.voidedSignatures.length) return null;
  return (
    <TitledSection
      title={t('Signatures')}
      description={!signed && t('Someone on site can read the report and sign it on this device.')}
    >
      <SignatureList
        report={report}
        actions={({ id: signatureId, name }) => (
          <ConfirmWorkButton
            danger
            allowed={!ended}
            label={t('Void Signature')}
            look={{ size: 'sm' }}
            title={t('Void the signature of {name}?', { name })}
            description={t('It no longer counts. The report still says who signed, and that it was voided.')}
            cancelLabel={t('Keep It')}
            work={{ name: 'workReport.voidSignature', input: { ...jobInput(agreement), signatureId } }}
            about={agreement.task.title}
            focusAfter={() => document.getElementById('get-signature')}
          />
        )}
      />
      <Button
        id="get-signature"
        variant="secondary"
        icon={PenLine}
        className="sm:self-start"
        onClick={() => openDialog(drawSignDialog)}
      >
        {signed ? t('Get Another Signature') : t('Get a Signature')}
      </Button>
    </TitledSection>
  );
}
