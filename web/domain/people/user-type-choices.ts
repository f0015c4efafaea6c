import { ArrowLeftRight, ClipboardList, Hammer } from 'lucide-react';
import type { UserType } from '../../../shared/domain/people/profile';
import type { CardOption } from '../../ui/fields/choice-cards';
import { t } from '../../words/t';
import { USER_TYPE_NAMES } from './profile-words';

export const userTypeChoices = (): CardOption<UserType>[] => [
  {
    value: 'creator',
    label: t(USER_TYPE_NAMES.creator),
    icon: ClipboardList,
    description: t('I post tasks and hire.'),
  },
  {
    value: 'doer',
    label: t(USER_TYPE_NAMES.doer),
    icon: Hammer,
    description: t('I bid on tasks and do them.'),
  },
  { value: 'both', label: t('Both'), icon: ArrowLeftRight, description: t('I hire, and I take on work.') },
];
