import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { defineMutation } from '../../kernel/mutation';
import { orElse, Problem, reading, textValue } from '../../values/input/fields';
import { invalid, isRefused, refuse } from '../../values/refusals/refusal';
import { attach, fileIds, fileScopes } from '../files/attach';
import { isReady } from '../files/attachment';
import { actorOf, personAggregate, type Profile } from './profile';
import { DOCUMENT_LIMITS, isVerified, maySubmitDocuments, PROVIDERS } from './verification';

export const TOO_FEW_DOCUMENTS = {
  title: 'Insufficient Documentation',
  description: `Please upload at least ${DOCUMENT_LIMITS.least} forms of ID for background check verification.`,
};

export const NO_PROVIDER = {
  title: 'Provider Required',
  description: 'Please select how you completed your background check.',
};

const problem = ({ title, description }: typeof NO_PROVIDER) => new Problem(`${title}: ${description}`);

/** Online only, and so not among the outbox's mutations: ID documents are never stored on a device. */
export const submitVerification = defineMutation({
  input: z.object({
    documents: reading(orElse(fileIds('Documents', DOCUMENT_LIMITS.most), []), (ids) =>
      ids.length < DOCUMENT_LIMITS.least ? problem(TOO_FEW_DOCUMENTS) : ids,
    ),
    provider: reading(
      orElse(textValue('Provider'), ''),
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
        isVerified(before) ? 'You are already verified.' : 'Your documents are already under review.',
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
    if (!documents.every(isReady))
      return invalid({ documents: 'One of the documents has not been uploaded. Upload it, then submit.' });
    if (documents.some(({ bytes }) => bytes > DOCUMENT_LIMITS.bytes))
      return invalid({ documents: 'A document can be at most 5 MB.' });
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
