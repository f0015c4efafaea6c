import { clsx } from 'clsx';

/** What a person wrote, with its line breaks and its direction. */
export function WrittenText({ text, className }: { text: string | null | undefined; className?: string }) {
  if (!text) return null;
  return (
    <p dir="auto" className={clsx('whitespace-pre-wrap', className)}>
      {text}
    </p>
  );
}
