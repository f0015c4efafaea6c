import type { AdminDispute } from '../../../shared/domain/admin/answers';
import { isReady } from '../../../shared/domain/files/attachment';
import { findingOf } from '../../../shared/domain/work-reports/finding';
import { FindingBadge } from '../../domain/work-reports/finding-mark';
import { lackOf, sinceSignedWords } from '../../domain/work-reports/item-words';
import { Tally } from '../../domain/work-reports/report-overview';
import { SignatureList } from '../../domain/work-reports/signature-list';
import { Badge } from '../../ui/badge';
import { Quote } from '../../ui/quote';
import { WrittenText } from '../../ui/written-text';
import { t } from '../../words/t';
import { FileList } from './file-list';
import { Moment } from './time-labels';

type Report = AdminDispute['workReport'];

type Entry = Report['whole'];

function Item({ item, inSection }: { item: Entry; inSection?: boolean }) {
  const { section, text, recordedAt, sinceSigned } = item;
  const finding = findingOf(item);
  const on = (side: 'before' | 'after' | null) =>
    item.photos.filter((photo) => photo.side === side && isReady(photo));
  return (
    <li className="flex flex-col gap-1.5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <bdi className="font-semibold">
          {[!inSection && section, text ?? t('The job as a whole')].filter(Boolean).join(' · ')}
        </bdi>
        <FindingBadge finding={finding} />
        {!finding && text !== null && !item.answer && (
          <Badge>{item.kind === 'tick' ? t('Not checked off') : t('No answer')}</Badge>
        )}
        {item.missing.length > 0 && <Badge outline>{lackOf(item)}</Badge>}
        {item.added && <Badge>{t('Added on site')}</Badge>}
        {sinceSigned && <Badge tone="warning">{sinceSignedWords(sinceSigned)}</Badge>}
        {recordedAt && <Moment at={recordedAt} />}
      </p>
      <WrittenText text={[item.answerText, item.note].filter(Boolean).join('\n')} />
      {[...item.otherAnswers, ...item.otherNotes].map((other) => (
        <div key={other.text}>
          <p className="text-muted">{t('Also recorded')}</p>
          <Quote text={other.text} />
        </div>
      ))}
      <FileList altOf={(number) => t('Photo {number} (opens in a new tab)', { number })} files={on(null)} />
      {on('before').length > 0 && <p className="text-muted">{t('Before')}</p>}
      <FileList
        altOf={(number) => t('Before photo {number} (opens in a new tab)', { number })}
        files={on('before')}
      />
      {on('after').length > 0 && <p className="text-muted">{t('After')}</p>}
      <FileList
        altOf={(number) => t('After photo {number} (opens in a new tab)', { number })}
        files={on('after')}
      />
    </li>
  );
}

function Items({ title, items, inSection }: { title?: string | null; items: Entry[]; inSection?: boolean }) {
  if (!items.length) return null;
  return (
    <div>
      {title && (
        <h3 dir="auto" className="mb-2 border-b pb-1 text-base font-bold">
          {title}
        </h3>
      )}
      <ol className="flex flex-col gap-3">
        {items.map((item) => (
          <Item key={item.itemId} {...{ item, inSection }} />
        ))}
      </ol>
    </div>
  );
}

const instant = (time: string | null) => (time ? Date.parse(time) : null);

/** As a device holds them. */
const signaturesIn = ({ signatures, voidedSignatures }: Report) => ({
  signatures: signatures.map((one) => ({
    ...one,
    signedAt: Date.parse(one.signedAt),
    lateAt: instant(one.lateAt),
    voidedAt: null,
  })),
  voidedSignatures: voidedSignatures.map((one) => ({
    ...one,
    signedAt: Date.parse(one.signedAt),
    voidedAt: instant(one.voidedAt),
  })),
});

const noDefects = (items: Entry[]) => items.filter(({ result }) => result !== 'defect');

/** The defects first, as the two parties read it. */
export function DisputeReport({ report, workReport }: AdminDispute) {
  const { counts, defects, whole, sections } = workReport;
  return (
    <div className="flex flex-col gap-4 text-sm">
      <Tally counts={counts} />
      <Items title={t('Defects')} items={defects} />
      {report.some(({ item }) => !item) && <Items items={noDefects([whole])} />}
      {sections.map(({ id, title, items }) => (
        <Items key={id} title={title ?? t('Checklist')} items={noDefects(items)} inSection />
      ))}
      <SignatureList report={signaturesIn(workReport)} />
    </div>
  );
}
