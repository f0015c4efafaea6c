/** Someone's own words. */
export function Quote({ text }: { text: string }) {
  if (!text) return null;
  return (
    <blockquote dir="auto" className="border-s-3 border-line-strong/55 ps-3 whitespace-pre-wrap text-ink">
      {text}
    </blockquote>
  );
}
