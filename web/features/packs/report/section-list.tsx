import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ReportSection } from '../../../../shared/domain/work-reports/work-report';
import { IconButton } from '../../../ui/button';
import { SelectField } from '../../../ui/fields/select-field';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { usePlace } from '../filling/place';
import { SectionFold } from './section-fold';
import { isFinished, sectionName } from './sections';

/** Stays under the thumb while a section is open, unless a keyboard has taken most of the screen. */
function SectionBar({ sections, open }: { sections: ReportSection[]; open: ReportSection }) {
  const [, goTo] = usePlace();
  const step = (by: number) =>
    goTo((sections.at((sections.indexOf(open) + by) % sections.length) ?? open).id);
  return (
    <nav
      aria-label={t('Sections')}
      data-bottom-bar
      className="sticky bottom-(--tab-bar-height) z-10 flex items-center gap-1.5 border-t bg-raised px-4 py-1.5 sm:px-6 print:hidden [@media(height<=28rem)]:hidden"
    >
      <IconButton
        icon={ChevronLeft}
        label={t('Previous section')}
        variant="secondary"
        onClick={() => step(-1)}
      />
      <SelectField
        label={t('Go to section')}
        hideLabel
        className="flex-1"
        options={sections.map((section) => ({
          value: section.id,
          label: `${sectionName(section)} · ${section.counts.answered}/${section.counts.items}`,
        }))}
        value={open.id}
        onChange={goTo}
      />
      <IconButton icon={ChevronRight} label={t('Next section')} variant="secondary" onClick={() => step(1)} />
    </nav>
  );
}

/** One section is open at a time: the one that the doer is at, or to begin with the first that is not finished. */
export function SectionList() {
  const { sections } = useFilling().report;
  const [at] = usePlace();
  const [first] = useState(() => sections.find(({ counts }) => !isFinished(counts))?.id);
  const wanted = at ?? first;
  const open = sections.find(({ id, items }) => id === wanted || items.some((item) => item.id === wanted));
  return (
    // The margin keeps a focused control out from under the bar.
    <div className="[&_[role=group]_*]:scroll-mb-16">
      {sections.map((section) => (
        <SectionFold key={section.id} section={section} open={section === open} />
      ))}
      {open && sections.length > 1 && <SectionBar {...{ sections, open }} />}
    </div>
  );
}
