import { CircleSlash, CopyPlus, ImagePlus, Pencil, Trash2, TriangleAlert } from 'lucide-react';
import { nanoid } from 'nanoid';
import { takesAnswer } from '../../../../shared/domain/outlines/outline';
import { repeatItemInput } from '../../../../shared/domain/work-reports/report-inputs';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import { WHOLE_JOB } from '../../../../shared/domain/work-reports/structure';
import { Menu, MenuDivider, MenuItem } from '../../../ui/overlays/menu';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling, useSetFinding } from '../filling/filling';
import { useAddPhotos } from '../photos/add-photos';
import { RemoveDialog, RenameDialog } from './change-dialogs';
import { useRepeat } from './use-add-parts';

/** What is seldom done to an item. */
export function ItemMenu({ item }: { item: ReportItem }) {
  const { report, ended, openDialog } = useFilling();
  const { choose } = useAddPhotos(item);
  const setFinding = useSetFinding();
  const repeat = useRepeat();
  return (
    <Menu label={t('More for {name}', { name: said(item.label) })}>
      {takesAnswer(item) && !item.finding && (
        <>
          <MenuItem icon={TriangleAlert} onClick={() => void setFinding(item, 'defect')}>
            {t('Mark as Defect')}
          </MenuItem>
          <MenuItem icon={CircleSlash} onClick={() => void setFinding(item, 'na')}>
            {t('Mark as N/A')}
          </MenuItem>
          <MenuDivider />
        </>
      )}
      <MenuItem icon={ImagePlus} onClick={() => choose('before')}>
        {t('Add Before Photos')}
      </MenuItem>
      <MenuItem icon={ImagePlus} onClick={() => choose('after')}>
        {t('Add After Photos')}
      </MenuItem>
      {item.id !== WHOLE_JOB.id && (
        <MenuItem icon={CopyPlus} onClick={() => repeat(repeatItemInput(report, item, nanoid))}>
          {t('Repeat Item')}
        </MenuItem>
      )}
      {item.added && !ended && (
        <>
          <MenuItem
            icon={Pencil}
            onClick={() => openDialog((control) => <RenameDialog {...control} part={item} />)}
          >
            {t('Rename')}
          </MenuItem>
          <MenuItem
            danger
            icon={Trash2}
            onClick={() => openDialog((control) => <RemoveDialog {...control} part={item} />)}
          >
            {t('Remove')}
          </MenuItem>
        </>
      )}
    </Menu>
  );
}
