import { LocateFixed } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { currentTown } from './current-town';

interface LocateButtonProps {
  /** The text of the field that it fills. A problem is shown until this changes. */
  value: string;
  onFound: (town: string) => void;
  disabled?: boolean;
}

export function LocateButton({ value, onFound, disabled }: LocateButtonProps) {
  const [locating, setLocating] = useState(false);
  const [failure, setFailure] = useState<{ value: string; problem: string }>();

  async function locate() {
    setFailure(undefined);
    setLocating(true);
    const found = await currentTown();
    setLocating(false);
    if ('town' in found) onFound(found.town);
    else setFailure({ value, problem: found.problem });
  }

  // Browsers refuse geolocation over plain http.
  if (!isSecureContext) return null;
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        icon={LocateFixed}
        busy={locating}
        disabled={disabled}
        className="-ms-3 mt-1"
        onClick={() => void locate()}
      >
        {t('Use My Location')}
      </Button>
      <p role="status" className="text-sm font-medium text-warning">
        {failure?.value === value && failure.problem}
      </p>
    </>
  );
}
