import { entryOf, type Category, type CategoryGroup } from '../../../shared/values/categories/categories';
import { findingWords } from '../../../shared/values/categories/names';
import { fold } from '../../../shared/values/input/fold';
import { asTyped, hasWords, soughtIn } from '../../../shared/values/search/search';
import { categoryWords } from '../../../shared/words/categories';
import { groupWords } from '../../../shared/words/category-groups';
import type { Option } from '../../ui/fields/option';
import { reader, t } from '../../words/t';

/**
 * What is offered, in its groups, and then any of `held` that no longer is. A search gives one list with no heading:
 * first those that have it in their name, then those that another name, a search word or their group finds.
 */
export function categoryChoices(
  groups: CategoryGroup[],
  search: string,
  held: readonly string[],
): { label: string; options: Option<Category>[] }[] {
  const choiceOf = (value: string) => ({
    value: value as Category,
    label: categoryWords(value, { ...reader(), categories: groups }),
  });
  const all = [
    ...groups.map((group) => ({
      label: groupWords(group, reader()),
      options: group.categories.filter(({ retired }) => !retired).map(({ code }) => choiceOf(code)),
    })),
    {
      label: t('No longer offered'),
      options: held.filter((code) => code && (entryOf(groups, code)?.retired ?? true)).map(choiceOf),
    },
  ];
  const words = soughtIn(search, asTyped);
  const having = (textOf: (value: string, label: string, group: string) => string) =>
    all.flatMap(({ label: group, options }) =>
      options.filter(({ value, label }) => hasWords(fold(textOf(value, label, group)), words)),
    );
  const found = () => [
    ...having((_, label) => label),
    ...having((value) => findingWords(groups, value)),
    ...having((_, label, group) => `${label} ${group}`),
  ];
  const listed = words.length ? [{ label: '', options: [...new Set(found())] }] : all;
  return listed.filter(({ options }) => options.length);
}
