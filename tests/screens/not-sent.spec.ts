import Dexie from 'dexie';
import { IDBKeyRange } from 'fake-indexeddb';
import { DAY } from '../../shared/values/time/time';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, link, syncStatus } from '../support/steps';
import { expect, test } from './fixtures';

test('refused work on a job opens again in its own form, with what was typed', async ({ server, open }) => {
  const [cora, dan] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  const { id: taskId } = await cora.postTask();
  const question = await dan.ok('POST', `/api/tasks/${taskId}/questions`, { content: 'How big?' });
  const bid = await dan.placeBid(taskId);
  await cora.ok('POST', `/api/bids/${bid.id}/accept`);
  const job = { taskId, agreementId: bid.id };
  const forms = [
    ['question.answer', { taskId, questionId: question.id, content: 'kept' }, 'Answer', 'kept'],
    ['job.dispute', { ...job, reason: 'kept' }, 'What went wrong', 'kept'],
    ['job.callOff', { ...job, reason: 'kept' }, 'Reason', 'kept'],
    ['change.propose', { ...job, changeId: 'change', scope: 'kept' }, 'What changes', 'kept'],
    [
      'appointment.propose',
      { ...job, startsAt: Date.now() + DAY, minutes: 90 },
      'Starts',
      /^\d{4}-\d\d-\d\dT/,
    ],
    ['task.edit', { taskId, accessNotes: 'kept' }, 'Access notes', 'kept'],
  ];

  const { page, context } = await open(cora, PHONE);
  await page.goto(`/task/${taskId}`);
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  const { indexedDB } = context;
  const { name } = (await indexedDB.databases()).find((one) => one.name.endsWith(cora.id));
  const replica = await new Dexie(name, { indexedDB, IDBKeyRange }).open();
  const refused = {
    time: Date.now(),
    about: '',
    aggregates: [`task:${taskId}`],
    reads: [],
    refusal: { code: 'invalid', message: 'No.' },
  };
  await replica
    .table('notSent')
    .bulkPut(forms.map(([name, input], n) => ({ ...refused, n: 900 + n, name, input })));
  replica.close();
  await page.reload();

  const dialog = page.getByRole('dialog');
  for (const [index, [, , label, value]] of forms.entries()) {
    await link(page, 'Edit and Send Again').nth(index).click();
    await expect(dialog.getByText('This was not sent')).toBeVisible();
    await expect(dialog.getByLabel(label).first()).toHaveValue(value);
    await button(dialog, 'Not Now').click();
    await expect(dialog).toHaveCount(0);
  }
});
