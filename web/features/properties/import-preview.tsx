import { useState } from 'react';
import { withTown } from '../../../shared/domain/hires/street';
import {
  IMPORT_FIELDS,
  type ImportField,
  type Mapping,
} from '../../../shared/domain/property-import/columns';
import { countOf, type PlannedRow } from '../../../shared/domain/property-import/plan';
import type { Cells } from '../../../shared/domain/property-import/read-row';
import type { Sheet } from '../../../shared/domain/property-import/sheet';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { msg, type Message } from '../../../shared/values/words/message';
import { Badge } from '../../ui/badge';
import { SelectField } from '../../ui/fields/select-field';
import { Checkbox } from '../../ui/fields/toggles';
import { TitledSection } from '../../ui/titled-section';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { ShowMore } from './show-more';

const FIELD_NAMES: Record<ImportField | keyof Cells, Message> = {
  name: msg('Name'),
  street: msg('Street, or whole address'),
  streetAddress: msg('Street address'),
  location: msg('Location'),
  number: msg('House number'),
  unit: msg('address::Unit'),
  city: msg('address::City'),
  state: msg('address::State'),
  zip: msg('ZIP code'),
  accessNotes: msg('Access notes'),
  contactName: msg('Contact on site'),
  contactPhone: msg('Contact’s phone'),
  template: msg('Usual report'),
  templateId: msg('Usual report'),
};

export function Columns({ sheet, onChange }: { sheet: Sheet; onChange: (mapping: Mapping) => void }) {
  const { headings, rows, mapping } = sheet;
  const options = [
    { value: 'none' as const, label: t('Leave out') },
    ...IMPORT_FIELDS.map((value) => ({ value, label: t(FIELD_NAMES[value]) })),
  ];
  // Only access notes can come from several columns.
  const choose = (column: number, field: ImportField | null) =>
    onChange(
      mapping.map((one, at) => (at === column ? field : one === field && one !== 'accessNotes' ? null : one)),
    );
  return (
    <TitledSection
      title={t('Columns')}
      description={t('This is how each one was read. Change any that is wrong.')}
    >
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,14rem),1fr))] items-start gap-4">
        {headings.map((heading, at) => {
          const sample = rows.find(({ cells }) => cells[at])?.cells[at];
          return (
            sample && (
              <SelectField
                key={at}
                label={heading.slice(0, 60) || t('Column {number}', { number: at + 1 })}
                hint={sample.slice(0, 60)}
                options={options}
                value={mapping[at] ?? 'none'}
                onChange={(field) => choose(at, field === 'none' ? null : field)}
              />
            )
          );
        })}
      </div>
    </TitledSection>
  );
}

const FATES = {
  problem: { label: msg('row::Left out'), tone: 'danger' },
  update: { label: msg('row::Update'), tone: 'info' },
  add: { label: msg('row::New'), tone: 'success' },
  nothing: { label: msg('row::Unchanged'), tone: 'neutral' },
} as const;

function RowWords({ planned }: { planned: PlannedRow }) {
  if (planned.does === 'problem')
    return (
      <>
        <p className="font-semibold">{said(planned.message)}</p>
        <p dir="auto" className="text-sm text-muted">
          {planned.text}
        </p>
      </>
    );
  const { cells, property, changed } = planned;
  const { name, streetAddress, location } = property ?? cells;
  const shown = (field: keyof Cells) => (field === 'contactPhone' ? formatPhone(cells[field]) : cells[field]);
  const details = changed.filter(
    (field) => property ?? !['name', 'streetAddress', 'location'].includes(field),
  );
  return (
    <>
      <p dir="auto" className="font-semibold">
        {name || streetAddress} {property?.archived && <Badge>{t('property::Archived')}</Badge>}
      </p>
      <p dir="auto" className="text-sm text-muted">
        {withTown(streetAddress, location)}
      </p>
      {details.map((field) => (
        <p key={field} dir="auto" className="line-clamp-2 text-sm">
          <span className="text-muted">{t(FIELD_NAMES[field])}</span>
          {field !== 'templateId' && ` · ${shown(field)}`}
        </p>
      ))}
    </>
  );
}

/** What is wrong comes first, and then what changes. */
export function Rows({ plan }: { plan: PlannedRow[] }) {
  const [all, setAll] = useState(false);
  const unchanged = countOf(plan, 'nothing');
  const rows = Object.keys(FATES).flatMap((fate) =>
    plan.filter(({ does }) => does === fate && (all || does !== 'nothing')),
  );
  return (
    <TitledSection
      title={t('Rows')}
      aside={unchanged > 0 && <Checkbox label={t('Show unchanged rows')} value={all} onChange={setAll} />}
    >
      <ShowMore items={rows} page={25}>
        {(shown) => (
          <ul className="-my-2 divide-y">
            {shown.map((planned) => (
              <li key={planned.row} className="flex gap-x-4 gap-y-1 py-2.5 max-sm:flex-col">
                <div className="flex shrink-0 items-start gap-2 sm:w-44">
                  <span className="text-sm text-muted tabular-nums sm:w-18">
                    {t('Row {row}', { row: planned.row })}
                  </span>
                  <Badge tone={FATES[planned.does].tone}>{t(FATES[planned.does].label)}</Badge>
                </div>
                <div className="min-w-0">
                  <RowWords planned={planned} />
                </div>
              </li>
            ))}
          </ul>
        )}
      </ShowMore>
    </TitledSection>
  );
}
