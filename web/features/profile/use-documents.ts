import { nanoid } from 'nanoid';
import { useState } from 'react';
import { filePath } from '../../../shared/domain/files/file';
import { DOCUMENT_LIMITS } from '../../../shared/domain/people/verification';
import { prepareFile } from '../../domain/files/prepare-file';
import { putWithProgress } from '../../files/put-file';
import { parseJson, Unreachable } from '../../http/http';
import type { PreparedFile } from '../../replica/uploads';

export type Document = PreparedFile & { id: string };

async function prepare(file: File): Promise<Document | string> {
  const prepared = await prepareFile(file, { pdf: true });
  if ('problem' in prepared) return `${file.name}: ${prepared.problem}`;
  return prepared.bytes.byteLength > DOCUMENT_LIMITS.bytes
    ? `${file.name}: A document can be at most 5 MB.`
    : { ...prepared, id: nanoid() };
}

/** Resolves to its address. Sending the same document again changes nothing. */
export async function uploadDocument({ id, name, bytes }: Document): Promise<string> {
  const put = putWithProgress(new AbortController().signal);
  const { status, text } = await put(
    `${filePath(id)}?${new URLSearchParams({ name })}`,
    bytes,
    () => undefined,
  );
  const answer = parseJson(text) as { status?: string; message?: string } | undefined;
  if (status === 200 && answer?.status === 'ready') return filePath(id);
  throw answer?.message ? new Error(`${name}: ${answer.message}`) : new Unreachable();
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
        ? `${file.name}: You can add up to ${DOCUMENT_LIMITS.most} documents.`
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
