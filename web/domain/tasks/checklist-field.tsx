import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { fold } from '../../../shared/values/input/fold';
import { LIMITS } from '../../../shared/values/input/limits';
import type { FieldProps } from '../../forms/use-form';
import { onEnter } from '../../ui/browser/on-enter';
import { Button } from '../../ui/button';
import { OrderedList } from '../../ui/fields/ordered-list';
import { onPastedLines } from '../../ui/fields/pasted-lines';
import { TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';

/** A counter only where it points to the item that an error is about. */
const limitOf = (item: string) => (item.length > LIMITS.listEntry ? LIMITS.listEntry : undefined);

export function ChecklistField({ name, value, onChange, error }: FieldProps<string[]>) {
  const box = useRef<HTMLInputElement>(null);
  // Text in the box already counts as the last item, so that submitting without adding it loses nothing.
  const [typed, setTyped] = useState('');
  const text = value.at(-1) === typed ? typed : '';
  const items = text ? value.slice(0, -1) : value;
  const same = (a: string, b = '') => fold(a.trim()) === fold(b.trim());
  const isRepeat = (index: number) => value.slice(0, index).some((item) => item && same(item, value[index]));

  function change(listed: string[], inBox = text) {
    setTyped(inBox);
    onChange(inBox ? [...listed, inBox] : listed);
  }

  function add(lines: string[]) {
    change([...items, ...lines.map((line) => line.trim()).filter(Boolean)], '');
    box.current?.focus();
  }

  return (
    <div className="flex flex-col gap-2">
      <OrderedList
        label={t('Items so far')}
        value={items}
        onChange={change}
        nameOf={(item, index) => item || t('item {number}', { number: index + 1 })}
      >
        {(item, index) => (
          <TextField
            hideLabel
            label={t('Item {number}', { number: index + 1 })}
            autoComplete="off"
            value={item}
            hint={isRepeat(index) && t('This is already on the list, and will be kept once.')}
            maxLength={limitOf(item)}
            onChange={(edited) => change(items.with(index, edited))}
            onKeyDown={(event) => onEnter(event, () => box.current?.focus())}
          />
        )}
      </OrderedList>
      <TextField
        ref={box}
        hideLabel
        label={t('Checklist')}
        placeholder={items.length ? t('Next item') : t('Test every outlet')}
        hint={t('The doer checks these off on site. Up to {max, plural, one {# item} other {# items}}.', {
          max: LIMITS.checklist,
        })}
        autoComplete="off"
        enterKeyHint="enter"
        value={text}
        name={name}
        error={error}
        maxLength={limitOf(text)}
        onChange={(next) => change(items, next)}
        onKeyDown={(event) => onEnter(event, () => add([text]))}
        onPaste={(event) => onPastedLines(event, (lines) => add([text, ...lines]))}
        trailing={
          <Button variant="ghost" size="sm" icon={Plus} onClick={() => add([text])}>
            {t('Add Item')}
          </Button>
        }
      />
    </div>
  );
}
