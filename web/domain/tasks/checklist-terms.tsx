export function ChecklistTerms({ items }: { items: string[] }) {
  if (!items.length) return null;
  return (
    <div className="text-sm">
      <p className="text-muted">Checklist</p>
      <ol aria-label="Checklist" className="mt-1 list-decimal space-y-1 ps-6 font-medium marker:text-muted">
        {items.map((item) => (
          <li key={item}>
            <bdi>{item}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
