import { Plus } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { copyOfItem, nextName } from '../../../shared/domain/outlines/copies';
import { OUTLINE_LIMITS } from '../../../shared/domain/outlines/limits';
import type { OutlineItem, OutlineSection } from '../../../shared/domain/outlines/outline';
import { onEnter } from '../../ui/browser/on-enter';
import { Button } from '../../ui/button';
import { onPastedLines } from '../../ui/fields/pasted-lines';
import { TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import { ItemFields } from './item-fields';
import { MoveItem, type OtherSection } from './move-item';
import { isFaulty, itemErrors, type ErrorAt } from './outline-errors';
import { asksWords, shownText } from './outline-words';
import { PartList } from './part-list';
import { StoredTextField } from './stored-text-fields';

interface SectionFieldsProps {
  section: OutlineSection;
  /** Its place in the outline. */
  index: number;
  errorAt: ErrorAt;
  onChange: (section: OutlineSection) => void;
  others: OtherSection[];
  onMove: (item: OutlineItem, sectionId: string) => void;
}

export function SectionFields({ section, index, errorAt, onChange, others, onMove }: SectionFieldsProps) {
  const box = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const [moved, setMoved] = useState('');
  // Text in the box already counts as the last item, so that submitting without adding it loses nothing.
  const [nextId, setNextId] = useState(nanoid);
  const inBox = section.items.find(({ id }) => id === nextId);
  const listed = section.items.filter((item) => item !== inBox);
  const errorsOf = (item: OutlineItem) => itemErrors(errorAt, index, section.items.indexOf(item), item);
  const change = (items: OutlineItem[]) => onChange({ ...section, items });
  const itemsFor = (label: string, id: string): OutlineItem[] =>
    label.trim() ? [{ id, label, kind: listed.at(-1)?.kind === 'tick' ? 'tick' : 'check' }] : [];

  function add(pasted: string[] = []) {
    setNextId(nanoid());
    if (pasted.length) change([...section.items, ...pasted.flatMap((label) => itemsFor(label, nanoid()))]);
    box.current?.focus();
  }

  function move(item: OutlineItem, to: OtherSection) {
    flushSync(() => {
      onMove(item, to.value);
      setMoved(t('Moved to {section}: {name}', { section: to.label, name: shownText(item.label) }));
    });
    status.current?.focus();
  }

  const repeated = (item: OutlineItem) => ({
    ...copyOfItem(item, nanoid()),
    label: nextName(
      item.label,
      listed.map(({ label }) => label),
      OUTLINE_LIMITS.label,
    ),
  });

  return (
    <>
      <StoredTextField
        label={t('field::Section name')}
        placeholder={t('A room, or a part of the job')}
        limit={OUTLINE_LIMITS.title}
        value={section.title}
        error={errorAt(`sections.${index}.title`)}
        onChange={(title) => onChange({ ...section, title })}
        onKeyDown={(event) => onEnter(event, () => box.current?.focus())}
      />
      <PartList
        label={t('Items')}
        repeatLabel={t('Repeat Item')}
        parts={listed}
        onChange={(items) => change(inBox ? [...items, inBox] : items)}
        copyOf={repeated}
        lookOf={(item, place) => ({
          name: shownText(item.label).trim() || t('Item {number}', { number: place + 1 }),
          detail: asksWords(item),
          faulty: isFaulty(errorsOf(item)),
        })}
      >
        {(item, changeItem) => (
          <>
            <ItemFields item={item} errors={errorsOf(item)} onChange={changeItem} />
            <MoveItem others={others} onMove={(to) => move(item, to)} />
          </>
        )}
      </PartList>
      <p ref={status} tabIndex={-1} dir="auto" className="text-sm text-muted outline-none empty:hidden">
        {moved}
      </p>
      <TextField
        ref={box}
        hideLabel
        label={t('New item')}
        placeholder={t('New item')}
        autoComplete="off"
        enterKeyHint="enter"
        value={inBox?.label ?? ''}
        error={inBox && errorsOf(inBox).label}
        onChange={(label) => change([...listed, ...itemsFor(label, nextId)])}
        onKeyDown={(event) => onEnter(event, add)}
        onPaste={(event) => onPastedLines(event, add)}
        trailing={
          <Button variant="ghost" size="sm" icon={Plus} onClick={() => add()}>
            {t('Add')}
          </Button>
        }
      />
    </>
  );
}
