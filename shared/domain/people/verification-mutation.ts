import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { defineMutation } from '../../kernel/mutation';
import { orElse, Problem, reading, textValue } from '../../values/input/fields';
import { invalid, isRefused, refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { attach, fileIds, fileScopes } from '../files/attach';
import { isReady } from '../files/attachment';
import { actorOf, personAggregate, type Profile } from './profile';
import { DOCUMENT_LIMITS, isVerified, maySubmitDocuments, PROVIDERS } from './verification';

export const TOO_FEW_DOCUMENTS = {
  title: phrase('verification.too-few-title'),
  description: phrase('verification.too-few', { least: DOCUMENT_LIMITS.least }),
};

export const NO_PROVIDER = {
  title: phrase('verification.no-provider-title'),
  description: phrase('verification.no-provider'),
};

const problem = ({ title, description }: typeof NO_PROVIDER) =>
  new Problem(phrase('titled', { title, description }));

/** Online only, and so not among the outbox's mutations: ID documents are never stored on a device. */
export const submitVerification = defineMutation({
  input: z.object({
    documents: reading(orElse(fileIds(phrase('field.documents'), DOCUMENT_LIMITS.most), []), (ids) =>
      ids.length < DOCUMENT_LIMITS.least ? problem(TOO_FEW_DOCUMENTS) : ids,
    ),
    provider: reading(
      orElse(textValue(phrase('field.provider')), ''),
      (typed) => PROVIDERS.find(typed) ?? problem(NO_PROVIDER),
    ),
  }),
  scope: ({ documents }, id) => ({ writes: [personAggregate(id), ...fileScopes(...documents)] }),
  decide(rows, input, context) {
    const before = actorOf(rows, context);
    if (isRefused(before)) return before;
    if (!maySubmitDocuments(before)) {
      return refuse(
        'conflict',
        isVerified(before) ? phrase('verification.already-done') : phrase('verification.already-pending'),
      );
    }
    const attached = attach(
      rows,
      input.documents,
      { to: personAggregate(before.id), takes: 'documents' },
      context,
    );
    if (isRefused(attached)) return attached;
    const documents = attached.attachments;
    if (!documents.every(isReady)) return invalid({ documents: phrase('verification.not-uploaded') });
    if (documents.some(({ bytes }) => bytes > DOCUMENT_LIMITS.bytes))
      return invalid({ documents: phrase('verification.too-large') });
    const after: Profile = {
      ...before,
      verificationStatus: 'pending',
      verificationProvider: input.provider,
      verificationDocuments: documents,
      verificationReason: '',
      verificationSubmittedAt: context.now,
      updatedAt: context.now,
    };
    return together({ changes: { profiles: [after] } }, attached);
  },
});
