import { clsx } from 'clsx';
import { Camera, Paperclip, Pencil, SendHorizontal } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type MouseEvent } from 'react';
import { threadPath } from '../../domain/chat/thread-path';
import { chooseFiles } from '../../ui/browser/choose-files';
import { useDroppedFiles } from '../../ui/browser/use-dropped-files';
import { ButtonLink, IconButton } from '../../ui/button';
import { TextArea } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import { ComposerFiles } from './composer-files';
import { useComposer, type ComposerOptions } from './use-composer';

/** Safari ends a composition before the Enter that confirmed it, which only this key code gives away. */
const IME_KEY_CODE = 229;

const onTouchScreen = () => matchMedia('(pointer: coarse)').matches;

function asksToSend({ key, shiftKey, ctrlKey, metaKey, keyCode, nativeEvent }: KeyboardEvent): boolean {
  if (key !== 'Enter' || shiftKey || nativeEvent.isComposing || keyCode === IME_KEY_CODE) return false;
  // A touch keyboard has no Shift+Enter, so its Enter is the only way to a new line.
  return ctrlKey || metaKey || !onTouchScreen();
}

export function Composer({ onSend, ...options }: ComposerOptions & { onSend: () => void }) {
  const { text, blank, attaching, error, resending, hasNext, change, send } = useComposer(options);
  const box = useRef<HTMLTextAreaElement>(null);
  const dragging = useDroppedFiles(attaching.add);

  useEffect(() => {
    // On a phone the keyboard would cover what the user came to read.
    if (!box.current || (!resending && onTouchScreen())) return;
    box.current.focus();
    box.current.selectionStart = box.current.value.length;
  }, [resending]);

  function submit() {
    if (blank) return;
    onSend();
    void send();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!asksToSend(event)) return;
    event.preventDefault();
    if (!event.repeat) submit();
  }

  function onClick({ detail: clicks }: MouseEvent) {
    // After a refused message is sent again the draft returns to the box, where a second tap would send it too.
    if (clicks < 2) submit();
    box.current?.focus();
  }

  function remove(id: string) {
    if (!onTouchScreen()) box.current?.focus();
    attaching.remove(id);
  }

  return (
    <div
      className={clsx(
        'shrink-0 border-t px-3 py-2 md:px-5 md:py-3',
        dragging ? 'bg-brand-soft' : 'bg-surface',
      )}
    >
      {resending && (
        <div className="-mt-1 mb-1 flex items-center gap-2 text-sm">
          <Pencil aria-hidden className="size-4 text-brand" />
          <p className="flex-1">
            <span className="font-semibold">{t('Editing a message that was not sent.')}</span>{' '}
            {hasNext && <span className="text-muted">{t('Your draft is kept.')}</span>}
          </p>
          <ButtonLink
            variant="ghost"
            size="sm"
            replace
            to={threadPath(options.address.otherId, options.address.taskId)}
          >
            {t('Cancel')}
          </ButtonLink>
        </div>
      )}
      <ComposerFiles attaching={attaching} onRemove={remove} />
      <div className="flex items-end gap-2">
        <div className="-ms-2 -me-1 mb-0.5 flex">
          <IconButton
            icon={Paperclip}
            label={t('Attach photos or PDFs')}
            onClick={() => chooseFiles({ pdf: true, multiple: true }, attaching.add)}
          />
          {/* On a phone the text needs its room. */}
          {!text && (
            <IconButton
              icon={Camera}
              label={t('Take Photo')}
              className="not-pointer-coarse:hidden"
              onClick={() => chooseFiles({ camera: 'environment' }, attaching.add)}
            />
          )}
        </div>
        <TextArea
          ref={box}
          hideLabel
          label={t('noun::Message')}
          placeholder={dragging ? t('Drop to attach') : t('Write a message')}
          rows={1}
          value={text}
          error={error}
          onChange={change}
          onKeyDown={onKeyDown}
          className="flex-1 [--tallest:--spacing(36)]"
        />
        <IconButton
          icon={SendHorizontal}
          label={t('Send')}
          variant="primary"
          disabled={blank}
          // Taking the focus would close a phone's keyboard between messages.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onClick}
          className="size-12"
        />
      </div>
    </div>
  );
}
