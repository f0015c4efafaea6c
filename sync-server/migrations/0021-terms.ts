import { Migration } from '@mikro-orm/migrations';

const CATEGORIES = [
  'Escrow Services',
  'Mortgage & Lending',
  'Home Inspection',
  'Contractors',
  'Home Appraisal',
  'Real Estate Photography',
  'Property Management',
  'Title Services',
  'Home Staging',
  'Delivery',
  'Home Services',
  'Digital Services',
  'Moving & Labor',
  'Personal Assistant',
  'Tech Support',
  'Cleaning',
  'Handyman',
  'Pet Care',
  'Tutoring',
  'Photography',
  'Design',
  'Writing',
  'Administrative',
  'Other',
];

const TIMEFRAMES = ['ASAP (within 4 hours)', 'Today', 'Tomorrow', 'This week', 'Next week', 'Flexible'];

const codeOf = (name: string) =>
  name.toLowerCase().replace(/ \(.*/, '').replace('&', 'and').replaceAll(' ', '-');

/** Each of these takes the SQL of a value, and gives the SQL of the same with codes. */
const coded = (text: string) =>
  `case ${text} ${[...CATEGORIES, ...TIMEFRAMES].map((name) => `when '${name}' then '${codeOf(name)}'`).join(' ')} else ${text} end`;

const codedJson = (json: string) => `to_jsonb(${coded(`${json} #>> '{}'`)})`;

const withCoded = (object: string, ...fields: string[]) =>
  `${object} || jsonb_build_object(${fields.map((field) => `'${field}', ${coded(`${object}->>'${field}'`)}`).join()})`;

const each = (list: string, converted: string) =>
  `(select coalesce(jsonb_agg(${converted} order by place), '[]') from jsonb_array_elements(${list}) with ordinality as entries(one, place))`;

/** A category is a line of its own there. */
const SEARCH_TEXT = CATEGORIES.filter((name) => name.includes(' ')).reduce(
  (text, name) => `replace(${text}, e'\\n${name.toLowerCase()}\\n', e'\\n${codeOf(name)}\\n')`,
  'search_text',
);

/** Categories and timeframes were stored by their English names. The feeds follow when they are published again. */
export class Terms extends Migration {
  override up(): void {
    this.addSql(`
      alter table "profile" add column "languages_spoken" jsonb not null default '[]';

      update task set category = ${coded('category')}, due_date = ${coded('due_date')}, search_text = ${SEARCH_TEXT};
      update agreement set task = ${withCoded('task', 'category', 'dueDate')};
      update review set category = ${coded('category')};
      update profile set
        categories = ${each('categories', codedJson('one'))},
        alert_categories = ${each('alert_categories', codedJson('one'))},
        services = ${each('services', withCoded('one', 'category'))},
        recent_reviews = ${each('recent_reviews', withCoded('one', 'category'))},
        search_text = ${SEARCH_TEXT};
    `);
  }
}
