import { AlertChoices } from './alert-choices';
import { EmailFold } from './email-fold';
import { PushFold } from './push-fold';
import { SmsFold } from './sms-fold';
import { TaskAlerts } from './task-alerts';

/** The folds of the profile's Notifications tab, which are also the inbox's Preferences. */
export const AlertSettings = () => (
  <>
    <PushFold />
    <EmailFold />
    <SmsFold />
    <TaskAlerts />
    <AlertChoices />
  </>
);
