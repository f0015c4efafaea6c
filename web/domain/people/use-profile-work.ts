import { editedFields } from '../../../shared/domain/people/edit-between';
import { useSession } from '../../session/session';
import type { OutboxEntry } from '../../replica/replica';
import { useWork } from '../../mutations/use-work';

export const useProfileWork = () => useWork({ kind: 'person', id: useSession().userId });

export const concerns = (entry: OutboxEntry, fields: string[]) =>
  entry.name === 'profile.edit' && editedFields(entry.input).some((field) => fields.includes(field));

export const useWaitingOn = (fields: string[]) =>
  useProfileWork()?.waiting.some((entry) => concerns(entry, fields)) ?? false;
