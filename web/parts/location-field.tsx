import { LocateFixed, MapPin } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Gazetteer } from '../../shared/places/gazetteer';
import { loadGazetteer } from '../../shared/places/load-gazetteer';
import { pointOf, REMOTE } from '../../shared/places/place';
import { QUICK_PICKS } from '../../shared/places/quick-picks';
import { useOptionalSession } from '../data/session';
import { Button } from '../ui/button';
import { ComboField } from '../ui/combo-field';
import type { ControlProps } from '../ui/field';
import { currentTown } from './current-town';

interface LocationFieldProps extends ControlProps<string> {
  allowRemote?: boolean;
  placeholder?: string;
}

export function LocationField({ allowRemote, className, onChange, ...field }: LocationFieldProps) {
  const me = useOptionalSession()?.me;
  const [gazetteer, setGazetteer] = useState<Gazetteer>();
  const [locating, setLocating] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { value } = field;

  const suggestions = useMemo(() => {
    const places = value.trim()
      ? (gazetteer?.suggest(value, me ? pointOf(me) : null) ?? [])
      : [REMOTE, ...QUICK_PICKS];
    return places.filter((place) => allowRemote || place !== REMOTE);
  }, [value, gazetteer, me, allowRemote]);

  // Without the gazetteer there are no suggestions, and the place is kept as typed.
  const loadTowns = () => void loadGazetteer().then(setGazetteer, () => undefined);

  function change(place: string) {
    setProblem(undefined);
    onChange(place);
  }

  async function locate() {
    setProblem(undefined);
    setLocating(true);
    const found = await currentTown();
    setLocating(false);
    if ('town' in found) change(found.town);
    else setProblem(found.problem);
  }

  return (
    <div className={className}>
      <ComboField
        icon={MapPin}
        placeholder={allowRemote ? 'Town, ZIP code or Remote' : 'Town or ZIP code'}
        {...field}
        suggestions={suggestions}
        onChange={change}
        onFocus={loadTowns}
      />
      {/* Browsers refuse geolocation over plain http. */}
      {isSecureContext && (
        <Button
          variant="ghost"
          size="sm"
          icon={LocateFixed}
          busy={locating}
          disabled={field.disabled}
          className="-ms-3 mt-1"
          onClick={() => void locate()}
        >
          Use my location
        </Button>
      )}
      <p role="status" className="text-sm font-medium text-warning">
        {problem}
      </p>
    </div>
  );
}
