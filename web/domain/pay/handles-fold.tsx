import { HANDLE_METHODS, HANDLES_CARD_ID } from '../../../shared/values/money/handle';
import { useMe } from '../../session/session';
import { Fold } from '../../ui/fold';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { HandlesDialog } from './handles-dialog';

export function HandlesFold() {
  const { paymentHandles: handles } = useMe();
  return (
    <Fold
      id={HANDLES_CARD_ID}
      value={
        listOf(handles.map(({ name }) => termName('paymentMethod', HANDLE_METHODS[name]))) ||
        t('Add where people send your money')
      }
      title={t('Payment details')}
      description={t(
        'Where people send your money. Only someone who hired you sees these, and only while they owe you.',
      )}
    >
      {handles.length > 0 && (
        <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2">
          {handles.map(({ name, value }) => (
            <div key={name} className="contents">
              <dt className="text-muted">{termName('paymentMethod', HANDLE_METHODS[name])}</dt>
              <dd className="font-medium whitespace-pre-line wrap-anywhere">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <DialogButton
        label={handles.length ? t('Change Details') : t('Add Payment Details')}
        variant={handles.length ? 'secondary' : 'primary'}
        size="md"
        className="sm:self-start"
      >
        {(control) => <HandlesDialog {...control} />}
      </DialogButton>
    </Fold>
  );
}
