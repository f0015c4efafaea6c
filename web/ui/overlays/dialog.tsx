import { Description, Dialog as Modal, DialogBackdrop, DialogPanel, DialogTitle } from '@headlessui/react';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { t } from '../../words/t';
import { useCountAsOpen } from '../browser/open-dialogs';
import { IconButton } from '../button';
import type { DialogControl } from './use-dialog';

const sizes = { sm: 'sm:max-w-md', md: 'sm:max-w-xl', lg: 'sm:max-w-3xl' };

export interface DialogProps extends DialogControl {
  title: string;
  description?: ReactNode;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Makes body and footer one form, so that a submit button in the footer works. */
  onSubmit?: () => void;
  size?: keyof typeof sizes;
  role?: 'dialog' | 'alertdialog';
  children?: ReactNode;
}

export function Dialog({
  open,
  onClose,
  title,
  description,
  footer,
  onSubmit,
  size = 'md',
  role,
  children,
}: DialogProps) {
  useCountAsOpen(open && role !== 'alertdialog');

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React bubbles through portals, so a form around the dialog would be submitted too.
    event.stopPropagation();
    // The buttons linger while the dialog slides away, where a double tap would submit twice.
    if (open) onSubmit?.();
  }

  const Frame = onSubmit ? 'form' : 'div';
  return (
    <Modal open={open} onClose={() => onClose()} role={role} className="fixed inset-0 z-50 outline-none">
      <DialogBackdrop transition className="fixed inset-0 bg-scrim duration-200 data-closed:opacity-0" />
      {/* Unless a keyboard has taken the room, a sheet leaves space above itself for a toast. */}
      <div className="fixed inset-0 flex items-end justify-center pt-[max(1rem,env(safe-area-inset-top))] sm:items-center sm:p-6 max-sm:[@media(height>36rem)]:pt-[calc(env(safe-area-inset-top)+4.5rem)]">
        <DialogPanel
          transition
          className={clsx(
            'flex max-h-full w-full flex-col rounded-t-sheet border-t bg-raised pb-[env(safe-area-inset-bottom)] shadow-float transition duration-200 ease-out max-sm:data-closed:translate-y-full sm:rounded-sheet sm:border sm:data-closed:scale-97 sm:data-closed:opacity-0',
            sizes[size],
          )}
        >
          <div className="flex items-start gap-2 ps-5 pe-2.5 pt-3 sm:ps-6 sm:pe-3.5 sm:pt-4">
            <DialogTitle dir="auto" className="line-clamp-3 flex-1 pt-2 text-xl font-bold">
              {title}
            </DialogTitle>
            <IconButton icon={X} label={t('Close')} onClick={() => onClose()} />
          </div>
          <Frame {...(onSubmit && { noValidate: true, onSubmit: submit })} className="flex min-h-0 flex-col">
            <div className="relative flex scroll-py-8 flex-col gap-5 overflow-y-auto overscroll-contain px-5 pt-1 pb-5 -outline-offset-2 *:shrink-0 sm:px-6 sm:pb-6">
              {description && (
                <Description as="div" className="text-muted">
                  {description}
                </Description>
              )}
              {children}
            </div>
            {footer && (
              <div className="flex flex-wrap-reverse justify-end gap-2 border-t px-5 py-3 max-sm:*:grow sm:px-6 sm:py-4">
                {footer}
              </div>
            )}
          </Frame>
        </DialogPanel>
      </div>
    </Modal>
  );
}
