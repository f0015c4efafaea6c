import { ArrowRight } from 'lucide-react';
import { msg } from '../../../shared/values/words/message';
import { Card, CardLink } from '../../ui/card';
import { t } from '../../words/t';

const WAYS = [
  {
    to: '/browse',
    title: msg('Find work nearby'),
    text: msg('Open tasks by category, budget and distance.'),
  },
  {
    to: '/browse-doers',
    title: msg('Find someone to hire'),
    text: msg('Doers with their services, rates and reviews.'),
  },
];

export function Explore() {
  return (
    <section className="grid gap-5">
      <h2 className="text-2xl font-bold sm:text-3xl">{t('Start exploring')}</h2>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {WAYS.map(({ to, title, text }) => (
          <Card key={to} className="flex items-center gap-4 sm:p-7">
            <div className="flex-1">
              <h3 className="text-xl font-bold">
                <CardLink to={to}>{t(title)}</CardLink>
              </h3>
              <p className="mt-1 text-muted">{t(text)}</p>
            </div>
            <ArrowRight aria-hidden className="size-6 text-brand" />
          </Card>
        ))}
      </div>
    </section>
  );
}
