import { BookmarkPlus, FolderPlus, LayoutTemplate, PenLine, Plus } from 'lucide-react';
import { nanoid } from 'nanoid';
import { CHECKLIST } from '../../../../shared/domain/outlines/outline';
import { sectionsOf } from '../../../../shared/domain/work-reports/report-inputs';
import { SaveTemplateDialog } from '../../../domain/outlines/save-template-dialog';
import { Menu, MenuDivider, MenuItem } from '../../../ui/overlays/menu';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { drawSignDialog } from '../signing/signatures';
import { AddItemDialog, AddSectionDialog, AddTemplateDialog } from './add-dialogs';

/** All that makes a plain job's report a richer one. */
export function ReportMenu({ inSections }: { inSections: boolean }) {
  const { report, openDialog } = useFilling();

  function saveAsTemplate() {
    const outline = { name: said(report.name ?? ''), sections: sectionsOf(report, t('Checklist'), nanoid) };
    openDialog((control) => <SaveTemplateDialog {...control} outline={outline} />);
  }

  return (
    <Menu label={t('More for this report')}>
      {!inSections && (
        <MenuItem
          icon={Plus}
          onClick={() => openDialog((control) => <AddItemDialog {...control} sectionId={CHECKLIST} />)}
        >
          {t('Add Item')}
        </MenuItem>
      )}
      <MenuItem icon={FolderPlus} onClick={() => openDialog((control) => <AddSectionDialog {...control} />)}>
        {t('Add Section')}
      </MenuItem>
      <MenuItem
        icon={LayoutTemplate}
        onClick={() => openDialog((control) => <AddTemplateDialog {...control} />)}
      >
        {t('Use a Template')}
      </MenuItem>
      {report.counts.items > 0 && (
        <MenuItem icon={BookmarkPlus} onClick={saveAsTemplate}>
          {t('Save as Template')}
        </MenuItem>
      )}
      <MenuDivider />
      <MenuItem icon={PenLine} onClick={() => openDialog(drawSignDialog)}>
        {t('Get a Signature')}
      </MenuItem>
    </Menu>
  );
}
