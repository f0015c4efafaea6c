import { nanoid } from 'nanoid';
import { useState } from 'react';
import { filePath } from '../../../shared/domain/files/file';
import { DOCUMENT_LIMITS } from '../../../shared/domain/people/verification';
import { prepareFile } from '../../domain/files/prepare-file';
import { Pace } from '../../files/pace';
import { FileRefused, sendFile } from '../../files/send-file';
import { browserFetch } from '../../http/http';
import type { PreparedFile } from '../../replica/uploads';
import { said } from '../../words/said';
import { t } from '../../words/t';

export type Document = PreparedFile & { id: string };

async function prepare(file: File): Promise<Document | string> {
  const prepared = await prepareFile(file, { pdf: true });
  if ('problem' in prepared) return `${file.name}: ${said(prepared.problem)}`;
  return prepared.bytes.byteLength > DOCUMENT_LIMITS.bytes
    ? `${file.name}: ${t('A document can be at most 5 MB.')}`
    : { ...prepared, id: nanoid() };
}

const tried = new WeakSet<Document>();

/** Resolves to its address. Sending the same document again carries on from what the server has. */
export async function uploadDocument(
  document: Document,
  pace: Pace,
  onShare: (share: number) => void,
): Promise<string> {
  const { id, name, bytes } = document;
  const resuming = tried.has(document);
  tried.add(document);
  const onProgress = (received: number) => onShare(received / bytes.byteLength);
  await sendFile(browserFetch, { id, bytes, query: { name }, resuming, pace, onProgress }).catch(
    (error: unknown) => {
      throw error instanceof FileRefused ? new Error(`${name}: ${said(error.said)}`) : error;
    },
  );
  return filePath(id);
}

/** ID documents are held in memory until they are submitted, and never stored on the device. */
export function useDocuments() {
  const [documents, setDocuments] = useState<Document[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [reading, setReading] = useState(false);

  async function add(files: File[]) {
    setReading(true);
    const added: Document[] = [];
    const refused: string[] = [];
    for (const file of files) {
      const full = documents.length + added.length >= DOCUMENT_LIMITS.most;
      const result = full
        ? `${file.name}: ${t('You can add up to {count, plural, one {# document} other {# documents}}.', { count: DOCUMENT_LIMITS.most })}`
        : await prepare(file);
      if (typeof result === 'string') refused.push(result);
      else added.push(result);
    }
    setDocuments((held) => [...held, ...added]);
    setProblems(refused);
    setReading(false);
  }

  const remove = (id: string) => setDocuments((held) => held.filter((one) => one.id !== id));
  return { documents, problems, reading, add, remove };
}
