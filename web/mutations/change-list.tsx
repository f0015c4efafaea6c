import type { Change } from '../../shared/values/refusals/change';
import { said } from '../words/said';
import { t } from '../words/t';

const cell = 'px-2.5 py-2 text-start align-top';

export function ChangeList({ changes }: { changes: Change[] }) {
  if (!changes.length) return null;
  return (
    <div className="overflow-clip rounded-control border bg-surface text-ink">
      <table aria-label={t('What changed')} className="w-full table-fixed text-sm">
        <thead className="sr-only">
          <tr>
            <th scope="col">{t('Before')}</th>
            <th scope="col">{t('Now')}</th>
          </tr>
        </thead>
        {changes.map(({ label, from, to }) => (
          <tbody key={said(label)}>
            <tr>
              <th scope="rowgroup" colSpan={2} className="bg-sunken px-2.5 py-1.5 text-start font-semibold">
                {said(label)}
              </th>
            </tr>
            <tr className="whitespace-pre-wrap">
              <td className={`${cell} text-muted`}>
                <Side heading={t('Before')} text={said(from)} />
              </td>
              <td className={`${cell} border-s font-medium`}>
                <Side heading={t('Now')} text={said(to)} />
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Side({ heading, text }: { heading: string; text: string }) {
  return (
    <>
      <span aria-hidden className="block text-xs font-normal text-muted">
        {heading}
      </span>
      <span dir="auto">{text || t('None')}</span>
    </>
  );
}
