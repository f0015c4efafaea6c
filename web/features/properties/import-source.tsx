import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { IMPORT_LIMITS } from '../../../shared/domain/managing/limits';
import type { Property } from '../../../shared/domain/properties/property';
import type { Readers } from '../../../shared/domain/property-import/read-row';
import type { Sheet } from '../../../shared/domain/property-import/sheet';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useTemplates, type HeldTemplate } from '../../domain/outlines/use-templates';
import { useProperties } from '../../domain/properties/use-properties';
import { chooseFiles } from '../../ui/browser/choose-files';
import { useDroppedFiles } from '../../ui/browser/use-dropped-files';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { TextArea } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { said } from '../../words/said';
import { t } from '../../words/t';

export interface Source {
  name: string;
  sheet: Sheet;
  readers: Omit<Readers, 'templates'>;
  /** As they were when the rows were read, so that the plan stands still while it is carried out. */
  properties: Property[];
  templates: HeldTemplate[];
}

async function readSource(from: File | string) {
  const [{ readFile, readPasted }, { parseExtendedPhone }, { find }] = await Promise.all([
    import('../../../shared/domain/property-import/read-file'),
    import('../../../shared/values/phones/phone'),
    loadGazetteer(),
  ]);
  const sheet =
    typeof from === 'string'
      ? readPasted(from)
      : await readFile(new Uint8Array(await from.slice(0, IMPORT_LIMITS.bytes + 1).arrayBuffer()));
  const name = typeof from === 'string' ? t('Pasted rows') : from.name;
  return isRefused(sheet)
    ? sheet
    : { name, sheet, readers: { findPlace: find, parsePhone: parseExtendedPhone } };
}

interface SourceProps {
  pasted: string;
  onPaste: (text: string) => void;
  onRead: (source: Source) => void;
}

export function ImportSource({ pasted, onPaste, onRead }: SourceProps) {
  const [properties, templates] = [useProperties(), useTemplates()];
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');

  async function read(from: File | string | undefined) {
    if (from === undefined || !properties || !templates) return;
    setBusy(true);
    const source = await readSource(from).catch(() => null);
    setBusy(false);
    if (!source)
      setError(t('The rows could not be read on this device. Check your connection, then try again.'));
    else if (isRefused(source)) setError(said(source.refusal.message));
    else onRead({ ...source, properties, templates });
  }
  const take = ([file]: File[]) => void read(file);
  const dragging = useDroppedFiles(take);

  return (
    <>
      {error && <Notice tone="danger" title={error} />}
      <Card flush className={dragging ? 'border-brand' : 'border-dashed'}>
        <EmptyState
          icon={FileUp}
          title={t('Drop a CSV or Excel file here')}
          text={t('One property to a row, up to {max, number}. You see a preview before anything is saved.', {
            max: IMPORT_LIMITS.rows,
          })}
          action={
            <Button
              disabled={busy || !properties || !templates}
              onClick={() => chooseFiles({ accept: '.csv,.tsv,.txt,.xlsx,.xls' }, take)}
            >
              {t('Choose a File')}
            </Button>
          }
        />
      </Card>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void read(pasted);
        }}
      >
        <TextArea
          label={t('Or paste rows from a spreadsheet')}
          rows={4}
          className="[&_textarea]:max-h-64"
          value={pasted}
          onChange={onPaste}
        />
        <Button
          type="submit"
          variant="secondary"
          className="self-start"
          disabled={busy || !properties || !templates}
        >
          {t('Preview Rows')}
        </Button>
      </form>
    </>
  );
}
