import type { ApiClient } from '../support/api-client';

/** With no cookie, as a client that was only handed the address sends it. */
export async function put(uploadURL: string, body: BodyInit, headers = {}) {
  const response = await fetch(uploadURL, { method: 'PUT', body, headers, duplex: 'half' });
  return { status: response.status, body: await response.json() };
}

export async function reserve(user: ApiClient) {
  const { id, uploadURL } = await user.ok('POST', '/api/objects/upload');
  return { id, uploadURL, path: `/api/objects/${id}` };
}

export async function upload(user: ApiClient, bytes: Buffer, name = '') {
  const file = await reserve(user);
  const answer = await put(`${file.uploadURL}&${new URLSearchParams({ name })}`, bytes);
  if (answer.status !== 200) throw new Error(`PUT ${file.path}: ${answer.status} ${answer.body.message}`);
  return file;
}

export async function download(user: ApiClient, path: string) {
  const response = await user.fetch(path);
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
}
