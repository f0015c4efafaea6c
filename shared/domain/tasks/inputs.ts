import * as z from 'zod/mini';
import { CATEGORIES } from '../../values/categories/categories';
import { choice, line, listOf, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { money, paymentMethods, paymentTerms } from '../../values/money/inputs';
import { timeZone } from '../../values/time/time-zone';
import { fileIds } from '../files/attach';
import { FILE_LIMITS } from '../files/limits';
import { TIMEFRAMES } from './deadline';

export const deadlineFields = {
  dueDate: orElse(choice('Timeframe', TIMEFRAMES), 'Flexible'),
  timeZone: z.optional(timeZone),
};

export const addressFields = {
  streetAddress: orElse(line('Street address', { max: LIMITS.streetAddress, optional: true }), ''),
  accessNotes: orElse(paragraphs('Access notes', { max: LIMITS.accessNotes, optional: true }), ''),
};

export const publicFields = {
  title: line('Title', { max: LIMITS.title }),
  category: choice('Category', CATEGORIES),
  description: paragraphs('Description', { max: LIMITS.description }),
  budget: money('Budget', 100, 'Budget must be at least $1.'),
  location: line('Location', { max: LIMITS.location }),
  requirements: orElse(
    listOf(
      'Requirements',
      line('A requirement', { max: LIMITS.listEntry, optional: true }),
      LIMITS.listLength,
    ),
    [],
  ),
  checklist: orElse(
    listOf(
      'The checklist',
      line('A checklist item', { max: LIMITS.listEntry, optional: true }),
      LIMITS.checklist,
    ),
    [],
  ),
  preferredPaymentMethods: orElse(paymentMethods, []),
  paymentTerms: orElse(paymentTerms, ''),
  imageIds: orElse(fileIds('A task', FILE_LIMITS.perTask), []),
};

export const taskFields = z.object({ ...publicFields, ...deadlineFields, ...addressFields });
