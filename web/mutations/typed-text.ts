import type { ListChange } from '../../shared/domain/edits/list-change';
import { USER_TYPE_NAMES, USER_TYPES } from '../../shared/domain/people/profile';
import type { InputOf, MutationName } from '../../shared/registry/mutations';
import { formatMoney, parseMoney } from '../../shared/values/money/money';

type Typed = Record<string, string | number | readonly string[] | false | null | undefined>;

function dollars(typed: string | number | null | undefined) {
  if (typed == null) return null;
  const cents = parseMoney(typed);
  return typeof cents === 'number' ? formatMoney(cents) : typed;
}

const percent = (typed: string | number | null | undefined) =>
  Number.isNaN(Number(typed)) ? typed : Number(typed) > 0 && `${typed}%`;

const moment = (at: string | number | null | undefined) => at && new Date(at).toLocaleString('en-US');

/** A list as it was typed, or what an edit added to it and took off it. */
function listed(label: string, whole: readonly string[] | null | undefined, change?: ListChange): Typed {
  return { [label]: whole, [`${label} added`]: change?.add, [`${label} removed`]: change?.remove };
}

function photos(label: string, whole: string[] | null | undefined, change?: ListChange): Typed {
  const lines = Object.entries(listed(label, whole, change));
  return Object.fromEntries(lines.map(([name, ids]) => [name, Array.isArray(ids) && ids.length]));
}

const task = (input: InputOf<'task.edit'>): Typed => ({
  Title: input.title,
  Description: input.description,
  Category: input.category,
  Budget: dollars(input.budget),
  Timeframe: input.dueDate,
  Location: input.location,
  ...listed('Requirements', input.requirements, input.lists?.requirements),
  ...listed('Checklist', input.checklist, input.lists?.checklist),
  ...listed('Payment methods', input.preferredPaymentMethods, input.lists?.preferredPaymentMethods),
  'Payment terms': input.paymentTerms,
  'Street address': input.streetAddress,
  'Access notes': input.accessNotes,
  ...photos('Images', input.imageIds, input.lists?.imageIds),
});

const post = ({ standingOrder: order, ...input }: InputOf<'task.post'>): Typed => ({
  ...task(input),
  'Doers in the standing order': order?.doerIds.length,
  Repeats: input.repeat,
});

const shelfLife = (input: Pick<InputOf<'bid.edit'>, 'sendBy' | 'validUntil'>): Typed => ({
  'Send only before': moment(input.sendBy),
  'Valid until': moment(input.validUntil),
});

const bid = (input: InputOf<'bid.edit'>): Typed => ({
  Amount: dollars(input.amount),
  Message: input.message,
  'Estimated time': input.estimatedTime,
  ...listed('Qualifications', input.qualifications, input.lists?.qualifications),
  'Site visit':
    input.needsSiteVisit !== false && (dollars(input.siteVisitCost) || (input.needsSiteVisit && 'Needed')),
  Deposit: percent(input.depositPercentage),
  ...listed('Payment methods', input.preferredPaymentMethods, input.lists?.preferredPaymentMethods),
  'Payment terms': input.paymentTerms,
  ...shelfLife(input),
});

function profile(input: InputOf<'profile.edit'>): Typed {
  const type = USER_TYPES.find(input.userType ?? '');
  return {
    'First name': input.firstName,
    'Last name': input.lastName,
    'Profile type': type && USER_TYPE_NAMES[type],
    Location: input.location,
    Phone: input.phone,
    'Profile visibility': input.profilePrivacy,
    'Phone visibility': input.phonePrivacy,
    ...listed('Payment methods', input.preferredPaymentMethods, input.lists?.preferredPaymentMethods),
    'Payment terms': input.paymentTerms,
    Deposit: percent(input.depositPercentage),
    Services: (input.serviceChanges ?? input.services)
      ?.map(({ category, rate, experience, description, ...change }) =>
        [category, 'removed' in change && 'removed', dollars(rate), experience, description]
          .filter(Boolean)
          .join(', '),
      )
      .join('\n'),
    ...listed('Alert categories', input.alertCategories, input.lists?.alertCategories),
    ...listed('Alert keywords', input.alertKeywords, input.lists?.alertKeywords),
    'Minimum budget': input.minBudget,
    'Maximum budget': input.maxBudget,
    Radius: input.notificationRadius,
    ...listed('Availability', input.availability, input.lists?.availability),
    ...listed('Qualifications', input.qualifications, input.lists?.qualifications),
    Picture: input.pictureId !== undefined && (input.pictureId ? 'New' : 'Removed'),
    ...photos('Portfolio photos', input.portfolioIds, input.lists?.portfolioIds),
  };
}

const nothing = (): Typed => ({});

const TYPED: { [Name in MutationName]: (input: InputOf<Name>) => Typed } = {
  'profile.edit': profile,
  'edit.dismiss': nothing,
  'person.block': nothing,
  'person.unblock': nothing,
  'report.submit': ({ reason, details }) => ({ Reason: reason, Details: details }),
  'task.post': post,
  'task.edit': task,
  'task.cancel': nothing,
  'task.reopen': ({ dueDate }) => ({ Timeframe: dueDate }),
  'task.take': nothing,
  'task.decline': nothing,
  'task.publish': nothing,
  'job.start': nothing,
  'job.finish': nothing,
  'job.requestChanges': ({ reason }) => ({ 'What needs changing': reason }),
  'job.complete': nothing,
  'job.callOff': ({ reason }) => ({ Reason: reason }),
  'review.submit': ({ rating, comment }) => ({ Rating: `${rating} of 5`, Review: comment }),
  'bid.decline': nothing,
  'bid.place': bid,
  'bid.edit': bid,
  'bid.confirm': nothing,
  'bid.withdraw': nothing,
  'bid.accept': nothing,
  'person.favourite': nothing,
  'person.unfavourite': nothing,
  'series.stop': nothing,
  'question.ask': ({ content }) => ({ Question: content }),
  'question.answer': ({ content }) => ({ Answer: content }),
  'question.remove': nothing,
  'job.dispute': ({ reason }) => ({ 'What went wrong': reason }),
  'job.markPaid': ({ amount, method }) => ({ Amount: dollars(amount), Method: method }),
  'proof.save': ({ note }) => ({ Note: note }),
  'appointment.propose': ({ startsAt, minutes }) => ({ Time: moment(startsAt), Minutes: minutes }),
  'appointment.accept': nothing,
  'appointment.cancel': nothing,
  'change.propose': (input) => ({
    'New amount': dollars(input.amount),
    'What changes': input.scope,
    ...shelfLife(input),
  }),
  'change.accept': nothing,
  'change.decline': nothing,
  'bid.counter': (input) => ({ Amount: dollars(input.amount), Note: input.note, ...shelfLife(input) }),
  'bid.withdrawCounter': nothing,
  'bid.acceptCounter': ({ amount }) => ({ Amount: dollars(amount) }),
  'message.send': ({ content, fileIds }) => ({ Message: content, Files: fileIds?.length }),
  'conversation.read': nothing,
  'notification.read': nothing,
};

export interface TypedLine {
  label: string;
  text: string;
}

/** Everything that the user typed or chose for a piece of work, without the blanks. */
export function typedText<Name extends MutationName>(work: {
  name: Name;
  input: InputOf<Name>;
}): TypedLine[] {
  return Object.entries(TYPED[work.name](work.input))
    .map(([label, value]) => ({ label, text: [value || []].flat().join(', ').trim() }))
    .filter(({ text }) => text);
}
