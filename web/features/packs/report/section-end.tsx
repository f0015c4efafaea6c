import { ArrowDown, CheckCheck, CopyPlus, Pencil, Plus, Trash2 } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useRef, useState } from 'react';
import { takesAnswer } from '../../../../shared/domain/outlines/outline';
import { repeatSectionInput } from '../../../../shared/domain/work-reports/report-inputs';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import type { ReportSection } from '../../../../shared/domain/work-reports/work-report';
import { idsOf } from '../../../../shared/kernel/fields';
import { Button } from '../../../ui/button';
import { Menu, MenuItem } from '../../../ui/overlays/menu';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling, useSetFinding } from '../filling/filling';
import { usePlace } from '../filling/place';
import { AddItemDialog } from './add-dialogs';
import { RemoveDialog, RenameDialog } from './change-dialogs';
import { passOf } from './results';
import { sectionName } from './sections';
import { useRepeat } from './use-add-parts';

/** Passes whatever has no result yet, and then leads on. It stays one button, which keeps the focus. */
function NextStep({ section }: { section: ReportSection }) {
  const { report, ended } = useFilling();
  const setFinding = useSetFinding();
  const [, goTo] = usePlace();
  const step = useRef<HTMLButtonElement>(null);
  const [busy, setBusy] = useState(false);
  const [passedIds, setPassedIds] = useState<string[]>([]);
  const rest = ended ? [] : section.items.filter((item) => !takesAnswer(item) && !item.finding);
  // Undo leaves alone what has since become a defect.
  const passed = section.items.filter(({ id, done }) => done && passedIds.includes(id));
  const next = report.sections[report.sections.indexOf(section) + 1];

  async function setAll(items: ReportItem[], passing: boolean) {
    step.current?.focus();
    setBusy(true);
    for (const item of items) if (!(await setFinding(item, passing ? passOf(item) : ''))) break;
    setPassedIds(passing ? idsOf(items) : []);
    setBusy(false);
  }

  const passing = busy || rest.length > 0;
  const press = () => (passing ? void setAll(rest, true) : goTo((next ?? report.whole).id));
  return (
    <div className="flex gap-2">
      {passed.length > 0 && !busy && (
        <Button
          variant="secondary"
          size="sm"
          className="shrink-0"
          onClick={({ detail: taps }) => taps < 2 && void setAll(passed, false)}
        >
          {t('Undo')}
        </Button>
      )}
      <Button
        ref={step}
        variant={passing ? 'secondary' : 'primary'}
        icon={passing ? CheckCheck : ArrowDown}
        busy={busy}
        className="flex-1"
        // The second of a double tap would take the next step too.
        onClick={({ detail: taps }) => taps < 2 && press()}
      >
        {!passing
          ? t('Next: {name}', { name: next ? sectionName(next) : said(report.whole.label) })
          : section.items.some(({ kind }) => kind === 'check')
            ? t('The Rest Is OK')
            : t('The Rest Is Done')}
      </Button>
    </div>
  );
}

export function SectionEnd({ section }: { section: ReportSection }) {
  const { report, ended, openDialog } = useFilling();
  const repeat = useRepeat();
  return (
    <div className="flex flex-col gap-1 border-t px-4 pt-4 pb-2 sm:flex-row-reverse sm:items-center sm:justify-between sm:px-6 sm:pb-4">
      {section.items.length > 0 && <NextStep section={section} />}
      <div className="-ms-3 flex flex-1 flex-wrap items-center">
        <Button
          variant="ghost"
          size="sm"
          icon={Plus}
          onClick={() => openDialog((control) => <AddItemDialog {...control} sectionId={section.id} />)}
        >
          {t('Add Item')}
        </Button>
        {section.title && (
          <Button
            variant="ghost"
            size="sm"
            icon={CopyPlus}
            onClick={() => repeat(repeatSectionInput(report, section, nanoid))}
          >
            {t('section::Repeat')}
          </Button>
        )}
        {section.added && !ended && (
          <div className="max-sm:ms-auto">
            <Menu label={t('More for {name}', { name: sectionName(section) })}>
              <MenuItem
                icon={Pencil}
                onClick={() => openDialog((control) => <RenameDialog {...control} part={section} />)}
              >
                {t('Rename')}
              </MenuItem>
              <MenuItem
                danger
                icon={Trash2}
                onClick={() => openDialog((control) => <RemoveDialog {...control} part={section} />)}
              >
                {t('Remove')}
              </MenuItem>
            </Menu>
          </div>
        )}
      </div>
    </div>
  );
}
