import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { PROPERTIES_PATH } from '../../../shared/domain/properties/property-path';
import { countOf, findsProperties, inputsOf, planImport } from '../../../shared/domain/property-import/plan';
import { shownText } from '../../domain/outlines/outline-words';
import { useAct } from '../../mutations/use-send';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/overlays/toast';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { Columns, Rows } from './import-preview';
import { ImportSource, type Source } from './import-source';

function Preview({ source, onBack }: { source: Source; onBack: () => void }) {
  const { userId } = useSession();
  const act = useAct();
  const navigate = useNavigate();
  const { properties, templates } = source;
  const [sheet, setSheet] = useState(source.sheet);
  const [progress, setProgress] = useState<number | null>(null);
  const plan = useMemo(() => {
    const names = templates.flatMap(({ id, name }) =>
      [name, shownText(name)].map((one) => ({ id, name: one })),
    );
    return findsProperties(sheet.mapping)
      ? planImport(sheet, properties, userId, { ...source.readers, templates: names })
      : [];
  }, [sheet, properties, templates, userId, source]);
  const [added, updated, problems] = [
    countOf(plan, 'add'),
    countOf(plan, 'update'),
    countOf(plan, 'problem'),
  ];

  async function carryOut() {
    const inputs = inputsOf(plan);
    for (const [at, input] of inputs.entries()) {
      setProgress(at / inputs.length);
      if (!(await act({ name: 'property.import', input }, { about: source.name }))) return setProgress(null);
    }
    toast({
      title: t('Saved on this device'),
      description: t('New: {added, number}. Updated: {updated, number}. Left out: {problems, number}.', {
        added,
        updated,
        problems,
      }),
    });
    await navigate(PROPERTIES_PATH);
  }

  return (
    <>
      <Card className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <div className="min-w-0 flex-[1_1_16rem]">
          <p dir="auto" className="text-sm text-muted">
            {source.name}
          </p>
          <p role="status" className="text-lg font-bold">
            {t('New: {added, number}. Updated: {updated, number}. Left out: {problems, number}.', {
              added,
              updated,
              problems,
            })}
          </p>
        </div>
        <Button
          variant="ghost"
          className="max-sm:order-last max-sm:w-full"
          disabled={progress !== null}
          onClick={onBack}
        >
          {t('Start Over')}
        </Button>
        {added + updated > 0 && (
          <Button className="max-sm:w-full" disabled={progress !== null} onClick={() => void carryOut()}>
            {progress === null
              ? t('{count, plural, one {Import # Property} other {Import # Properties}}', {
                  count: added + updated,
                })
              : t('Saving… {percent}%', { percent: Math.round(100 * progress) })}
          </Button>
        )}
      </Card>
      {!plan.length && <Notice tone="warning" title={t('Choose the column that holds the address.')} />}
      {plan.length > 0 && added + updated + problems === 0 && (
        <Notice tone="success" title={t('Your properties already match these rows.')} />
      )}
      <Columns sheet={sheet} onChange={(mapping) => setSheet({ ...sheet, mapping })} />
      {plan.length > 0 && <Rows plan={plan} />}
    </>
  );
}

export function ImportPage() {
  const [source, setSource] = useState<Source | null>(null);
  const [pasted, setPasted] = useState('');

  // Pasted rows make a long page, and the preview's button is at the top.
  function show(read: Source) {
    setSource(read);
    document.querySelector('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <Page
      title={t('Import Properties')}
      width={source ? 'wide' : 'medium'}
      back={{ to: PROPERTIES_PATH, label: t('Properties') }}
    >
      {source ? (
        <Preview source={source} onBack={() => setSource(null)} />
      ) : (
        <ImportSource pasted={pasted} onPaste={setPasted} onRead={show} />
      )}
    </Page>
  );
}
