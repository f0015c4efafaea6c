import { ArrowLeftRight, ClipboardList, Hammer } from 'lucide-react';
import { USER_TYPE_NAMES, type UserType } from '../../../shared/domain/people/profile';
import type { CardOption } from '../../ui/choice-cards';

export const USER_TYPE_CHOICES: CardOption<UserType>[] = [
  {
    value: 'creator',
    label: USER_TYPE_NAMES.creator,
    icon: ClipboardList,
    description: 'I post tasks and hire.',
  },
  { value: 'doer', label: USER_TYPE_NAMES.doer, icon: Hammer, description: 'I bid on tasks and do them.' },
  { value: 'both', label: 'Both', icon: ArrowLeftRight, description: 'I hire, and I take on work.' },
];
