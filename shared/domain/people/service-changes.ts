import * as z from 'zod/mini';
import { edited, pick } from '../../kernel/fields';
import { CATEGORIES } from '../../values/categories/categories';
import { choice, flag, issue, optionalChoice, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { hourlyRate } from '../../values/money/inputs';
import { typedMoney } from '../../values/money/money';
import { isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { termOf } from '../../values/words/term';
import { wasField, type Merge } from '../edits/merge';
import { EXPERIENCE, type Service } from './services';

const description = paragraphs(phrase('field.description'), {
  max: LIMITS.serviceDescription,
  optional: true,
});
const experience = optionalChoice(phrase('field.experience'), EXPERIENCE);
const category = choice(phrase('field.category'), CATEGORIES);

const atMostAll = z.maxLength(LIMITS.services, issue(phrase('service.too-many', { max: LIMITS.services })));

export const serviceList = z
  .array(
    z.object(
      {
        category,
        rate: hourlyRate,
        experience: orElse(experience, ''),
        description: orElse(description, ''),
      },
      { error: issue(phrase('service.incomplete')) },
    ),
    { error: issue(phrase('input.not-list', { field: phrase('field.services') })) },
  )
  .check(atMostAll, ({ value: services, issues }) => {
    for (const [index, service] of services.entries()) {
      if (services.findIndex((one) => one.category === service.category) === index) continue;
      const message = phrase('service.twice', { category: termOf('category', service.category) });
      issues.push({ code: 'custom', path: [index, 'category'], message: issue(message), input: service });
    }
  });

/** What one edit did to the services, each known by its category. Only the parts that changed are given. */
export const serviceChanges = z
  .array(
    z.object({
      category,
      removed: z.optional(flag('removed')),
      rate: z.optional(hourlyRate),
      experience: z.optional(experience),
      description: z.optional(description),
      ...wasField,
    }),
  )
  .check(z.maxLength(2 * LIMITS.services));

const PARTS = ['rate', 'experience', 'description'] as const;

export function applyServiceChanges(
  held: Service[],
  changes: z.output<typeof serviceChanges>,
  merge: Merge,
): Service[] | Refused {
  let services = held;
  for (const { category, removed, ...change } of changes) {
    const before = services.find((service) => service.category === category);
    if (removed) {
      const editedSince = PARTS.some((part) => merge.isOvertaken(`${category}.${part}`));
      if (!editedSince) services = services.filter((service) => service.category !== category);
      continue;
    }
    if (!before && change.rate === undefined)
      return refuse('conflict', phrase('service.gone', { category: termOf('category', category) }));
    const start: Service = before ?? { category, rate: change.rate ?? 0, experience: '', description: '' };
    const edit = merge.edit(pick(start, PARTS), change, {
      prefix: `${category}.`,
      texts: { description: phrase('field.service-description', { category: termOf('category', category) }) },
    });
    if (isRefused(edit)) return edit;
    const after = edited(start, edit);
    services = before ? services.with(services.indexOf(before), after) : [...services, after];
  }
  return services;
}

/** A service as typed. */
export type ServiceValues = Record<keyof Service, string>;

export const BLANK_SERVICE: ServiceValues = { category: '', rate: '', experience: '', description: '' };

export const serviceValues = (service: Service): ServiceValues => ({
  ...service,
  rate: typedMoney(service.rate),
});

export const isBlankService = (service: ServiceValues) => !Object.values(service).some((part) => part.trim());

export type ServiceChange = z.input<typeof serviceChanges>[number];

export function serviceChangesBetween(...lists: [ServiceValues[], ServiceValues[]]): ServiceChange[] {
  const [before = [], after = []] = lists.map((list) => list.filter((one) => !isBlankService(one)));
  const within = (services: ServiceValues[], category: string) =>
    services.filter((service) => service.category === category);
  // A category that is stored twice is replaced whole.
  const gone = [...new Set(before.map(({ category }) => category))].filter(
    (category) => !within(after, category).length || within(before, category).length > 1,
  );
  const changes = after.flatMap((service): ServiceChange[] => {
    const [old] = gone.includes(service.category) ? [] : within(before, service.category);
    const parts = PARTS.filter((part) => service[part] !== (old?.[part] ?? ''));
    const was = parts.includes('description') && { was: { description: old?.description ?? '' } };
    return parts.length ? [{ category: service.category, ...pick(service, parts), ...was }] : [];
  });
  return [...gone.map((category) => ({ category, removed: true })), ...changes];
}

/** The rows of a form after changes that were refused, for their author to go on from. */
export function withServiceChanges(rows: ServiceValues[], changes: ServiceChange[]): ServiceValues[] {
  let services = rows.filter((one) => !isBlankService(one));
  for (const { removed, was: _, rate, ...parts } of changes) {
    const at = services.findIndex(({ category }) => category === parts.category);
    const changed = { ...(services[at] ?? BLANK_SERVICE), ...parts, ...(rate && { rate: String(rate) }) };
    if (removed) services = services.filter(({ category }) => category !== parts.category);
    else services = at < 0 ? [...services, changed] : services.with(at, changed);
  }
  return services.length ? services : [BLANK_SERVICE];
}
