import { useParams } from 'react-router-dom';
import { taskIdIn } from '../../../shared/domain/public-pages/shared-task';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { PublicAddress } from '../../domain/public-pages/public-address';
import { Redirect } from '../../ui/browser/redirect';

export function SharedTaskPage() {
  const { key = '' } = useParams();
  return (
    <PublicAddress>
      <Redirect to={taskPath(encodeURIComponent(taskIdIn(key) || key))} />
    </PublicAddress>
  );
}
