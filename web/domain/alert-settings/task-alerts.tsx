import { mayBid } from '../../../shared/domain/people/person';
import { typedMoney, type Cents } from '../../../shared/values/money/money';
import { pointOf } from '../../../shared/values/places/place';
import { MAX_MILES } from '../../../shared/values/places/place-filter';
import { splitKeywords } from '../../../shared/values/search/keywords';
import { msg } from '../../../shared/values/words/message';
import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { ChipGroup } from '../../ui/fields/chip-group';
import { TextField } from '../../ui/fields/text-field';
import { Fold } from '../../ui/fold';
import { formatMoney } from '../../words/formats';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { termNames } from '../../words/terms';
import { CategoryChips } from '../categories/category-chips';
import { MoneyField } from '../money/money-fields';
import { ProfileFormFold } from '../people/profile-form-fold';

const TITLE = msg('New task alerts');

const asTyped = (cents: Cents | null) => (cents === null ? '' : typedMoney(cents));

export function TaskAlerts() {
  const me = useMe();
  if (!mayBid(me))
    return (
      <Fold
        value={t('For Task Doers')}
        title={t(TITLE)}
        description={t('Notification settings are only available for Task Doers.')}
      />
    );
  const saved = {
    alertCategories: me.alertCategories,
    alertKeywords: me.alertKeywords,
    minBudget: asTyped(me.minBudget),
    maxBudget: asTyped(me.maxBudget),
    notificationRadius: String(me.notificationRadius),
  };
  const radiusHint = pointOf(me)
    ? t('From {town}, up to {miles}. Remote tasks skip the radius.', { town: me.location, miles: MAX_MILES })
    : t('Your profile names no known town, so only remote tasks match. Add your town to your profile.');
  const filters = [
    pointOf(me) ? t('{miles} mi', { miles: me.notificationRadius }) : t('Remote tasks only'),
    me.minBudget !== null && t('From {amount}', { amount: formatMoney(me.minBudget) }),
    me.maxBudget !== null && t('Up to {amount}', { amount: formatMoney(me.maxBudget) }),
    listOf(me.alertKeywords),
    listOf(termNames('category', me.alertCategories)) || t('All categories'),
  ];
  return (
    <ProfileFormFold
      value={filters.filter(Boolean).join(' · ')}
      about={ABOUT.notifications.id}
      saved={saved}
      title={t(TITLE)}
      description={t('Hear of new tasks that fit all of this. What you leave empty matches everything.')}
      saveLabel={t('Save Preferences')}
    >
      {(form) => (
        <>
          <TextField
            label={t('Radius')}
            suffix={t('miles')}
            inputMode="numeric"
            hint={radiusHint}
            className="sm:max-w-xs"
            {...form.field('notificationRadius')}
          />
          <div className="grid grid-cols-2 items-start gap-3">
            <MoneyField label={t('Minimum budget')} {...form.field('minBudget')} />
            <MoneyField label={t('Maximum budget')} {...form.field('maxBudget')} />
          </div>
          <ChipGroup
            label={t('Keywords')}
            hint={t('Any one is enough, and “roof” also finds “roofing”.')}
            addLabel={t('Add a keyword')}
            split={splitKeywords}
            {...form.field('alertKeywords')}
          />
          <CategoryChips label={t('Categories')} {...form.field('alertCategories')} />
        </>
      )}
    </ProfileFormFold>
  );
}
