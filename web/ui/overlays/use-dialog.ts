import { useCallback, useState } from 'react';

export interface DialogControl {
  open: boolean;
  onClose: () => void;
}

interface DialogState<Subject> {
  /** Null until first shown. It stays after closing, so the dialog can slide away and absorb a second tap. */
  shown: { key: number; subject: Subject } | null;
  control: DialogControl;
  show: (subject: Subject) => void;
}

/** A dialog about something as it was when the dialog opened. Each opening has a new key, and so a fresh form. */
export function useDialog<Subject = void>(): DialogState<Subject> {
  const [shown, setShown] = useState<DialogState<Subject>['shown']>(null);
  const [open, setOpen] = useState(false);
  const show = useCallback((subject: Subject) => {
    setShown((last) => ({ key: (last?.key ?? 0) + 1, subject }));
    setOpen(true);
  }, []);
  return { shown, control: { open, onClose: () => setOpen(false) }, show };
}
