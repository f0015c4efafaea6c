import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { useAttaching } from '../files/use-attaching';
import type { Form } from '../../forms/use-form';
import type { TaskValues } from './task-values';

export function useTaskImages(form: Pick<Form<TaskValues>, 'field'>) {
  const { value: ids, onChange } = form.field('imageIds');
  return useAttaching({ ids, onChange, max: FILE_LIMITS.perTask });
}
