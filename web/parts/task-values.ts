import type { Task } from '../../shared/tasks/task';
import { typedMoney } from './form-values';

/** A task as typed. */
export interface TaskValues {
  title: string;
  category: string;
  description: string;
  budget: string;
  /** Empty in an edit that keeps the deadline: choosing "Today" again would move it. */
  dueDate: string;
  location: string;
  requirements: string[];
  preferredPaymentMethods: string[];
  paymentTerms: string;
}

export const blankTask = (location: string): TaskValues => ({
  title: '',
  category: '',
  description: '',
  budget: '',
  dueDate: 'Flexible',
  location,
  requirements: [],
  preferredPaymentMethods: [],
  paymentTerms: '',
});

export const taskValues = (task: Task): TaskValues => ({
  title: task.title,
  category: task.category,
  description: task.description,
  budget: typedMoney(task.budget),
  dueDate: task.dueDay ? '' : task.dueDate,
  location: task.location,
  requirements: task.requirements,
  preferredPaymentMethods: task.preferredPaymentMethods,
  paymentTerms: task.paymentTerms,
});
