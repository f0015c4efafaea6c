import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { ComboField } from '../../ui/fields/combo-field';
import type { ControlProps } from '../../ui/fields/field';
import { placeName, placeNamed } from '../../words/names';
import { t } from '../../words/t';
import { LocateButton } from './locate-button';
import { useGazetteer, usePlaceSuggestions } from './use-places';

interface LocationFieldProps extends ControlProps<string> {
  allowRemote?: boolean;
  placeholder?: string;
}

export function LocationField({ allowRemote, className, ...field }: LocationFieldProps) {
  const [focused, setFocused] = useState(false);
  const suggestions = usePlaceSuggestions(field.value, focused, allowRemote);
  const isAmbiguous = useGazetteer(focused)?.find(field.value).kind === 'ambiguous';
  return (
    <div className={className}>
      <ComboField
        icon={MapPin}
        placeholder={allowRemote ? t('Town, ZIP code or Remote') : t('Town or ZIP code')}
        {...field}
        value={placeName(field.value)}
        onChange={(typed) => field.onChange(placeNamed(typed))}
        hint={field.error ? undefined : field.hint}
        // A list with nothing to choose would only cover the hint.
        suggestions={suggestions.every((place) => place === field.value) ? [] : suggestions.map(placeName)}
        mustPick={isAmbiguous}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <LocateButton value={field.value} onFound={field.onChange} disabled={field.disabled} />
    </div>
  );
}
