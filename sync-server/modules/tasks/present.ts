import type { Address } from '../../../shared/domain/tasks/address';
import type { TaskEvent } from '../../../shared/domain/tasks/history';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { pick } from '../../../shared/kernel/fields';
import { decimalMoney } from '../../../shared/values/money/money';
import { isoTime } from '../../api/iso-time';
import { urlsOf } from '../files/present';
import { presentPerson } from '../people/present';

export const presentTask = (view: TaskView, address: Address | undefined) => ({
  ...pick(view, ['id', 'creatorId', 'title', 'description', 'category', 'location', 'latitude', 'longitude']),
  ...pick(view, ['dueDate', 'dueDay', 'requirements', 'checklist', 'preferredPaymentMethods']),
  ...pick(view, ['paymentTerms', 'status', 'removed', 'termsRevision', 'invitedDoerId']),
  imageUrls: urlsOf(view.images),
  imageURLs: urlsOf(view.images),
  streetAddress: address?.streetAddress ?? null,
  accessNotes: address?.accessNotes ?? null,
  offerEndsAt: isoTime(view.offerEndsAt),
  closesAt: isoTime(view.closesAt),
  budget: decimalMoney(view.budget),
  dueAt: isoTime(view.dueAt),
  creator: presentPerson(view.creator),
  createdAt: isoTime(view.createdAt),
});

export function presentEvent(event: TaskEvent) {
  return {
    ...pick(event, ['type', 'actorId', 'bidId', 'changes', 'note']),
    slot: event.slot && { ...event.slot, startsAt: isoTime(event.slot.startsAt) },
    writtenAt: isoTime(event.writtenAt ?? event.createdAt),
    createdAt: isoTime(event.createdAt),
  };
}
