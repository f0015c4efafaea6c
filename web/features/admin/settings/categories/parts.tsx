import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { useState, type ClipboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { MAX_NAME_LENGTH } from '../../../../../shared/domain/site/categories';
import type { OwnNames } from '../../../../../shared/values/categories/categories';
import { languageName } from '../../../../../shared/values/words/language-name';
import { onEnter } from '../../../../ui/browser/on-enter';
import { Button, IconButton } from '../../../../ui/button';
import { TextField } from '../../../../ui/fields/text-field';
import { LANGUAGES } from '../../../../words/language';
import { locale, t } from '../../../../words/t';

interface NameFieldsProps {
  label: string;
  names: OwnNames;
  /** What a language shows while its box is empty. */
  standIn: (language: string) => string | undefined;
  onChange: (names: OwnNames) => void;
}

export function NameFields({ label, names, standIn, onChange }: NameFieldsProps) {
  const write = (language: string, name: string) =>
    onChange(Object.fromEntries(Object.entries({ ...names, [language]: name }).filter(([, one]) => one)));
  return LANGUAGES.map((language) => (
    <TextField
      key={language}
      eager
      label={t('{label} ({language})', { label, language: languageName(language, locale()) })}
      autoComplete="off"
      maxLength={MAX_NAME_LENGTH}
      placeholder={standIn(language)}
      value={names[language] ?? ''}
      onChange={(name) => write(language, name)}
    />
  ));
}

export const MoveButtons = ({ name, onMove }: { name: string; onMove: (by: 1 | -1) => void }) => (
  <>
    <IconButton
      data-move={-1}
      icon={ArrowUp}
      label={t('Move up: {name}', { name })}
      onClick={() => onMove(-1)}
    />
    <IconButton
      data-move={1}
      icon={ArrowDown}
      label={t('Move down: {name}', { name })}
      onClick={() => onMove(1)}
    />
  </>
);

interface AddBoxProps {
  label: string;
  placeholder: string;
  onAdd: (typed: string) => void;
}

/** Leaving the box adds too, so that Save loses nothing that was typed. */
export function AddBox({ onAdd, ...box }: AddBoxProps) {
  const [typed, setTyped] = useState('');

  function add() {
    // Emptied first: adding may move the focus, which would add it again.
    flushSync(() => setTyped(''));
    if (typed.trim()) onAdd(typed);
  }

  // A box of one line would run a pasted column together.
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text').trim();
    if (!text.includes('\n')) return;
    event.preventDefault();
    setTyped([typed, ...text.split(/[\r\n]+/)].filter(Boolean).join(', '));
  }

  return (
    <TextField
      eager
      hideLabel
      autoComplete="off"
      enterKeyHint="done"
      {...box}
      data-add
      value={typed}
      onChange={setTyped}
      onPaste={paste}
      onBlur={add}
      onKeyDown={(event) => onEnter(event, add)}
      trailing={
        <Button variant="ghost" size="sm" icon={Plus} onClick={add}>
          {t('Add')}
        </Button>
      }
    />
  );
}
