import type { ComponentProps } from 'react';
import { Card } from './card';
import { Section } from './section';

/** One titled card of a page of settings. */
export function SectionCard(section: ComponentProps<typeof Section>) {
  return (
    <Card role="region" aria-label={section.title} className="sm:p-6">
      <Section {...section} />
    </Card>
  );
}
