import { LEGAL_TITLES } from '../../../shared/words/legal';
import { useDialog } from '../../ui/overlays/use-dialog';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { TermsDialog } from './terms-dialog';
import { useLegalTexts } from './use-terms';

/** They open over the form, which so keeps what was typed. */
export function SignUpTerms() {
  const reading = useDialog();
  const [first, second] = useLegalTexts().map((name) => (
    <button
      key={name}
      type="button"
      className="font-semibold text-brand underline"
      onClick={() => reading.show()}
    >
      {t(LEGAL_TITLES[name])}
    </button>
  ));
  if (!first) return null;
  return (
    <>
      <p className="text-sm text-muted">
        {second
          ? rich('By creating an account you accept our {first} and {second}.', { first, second })
          : rich('By creating an account you accept our {first}.', { first })}
      </p>
      {reading.shown && <TermsDialog {...reading.control} />}
    </>
  );
}
