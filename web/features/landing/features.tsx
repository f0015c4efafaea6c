import { HandCoins, MapPinned, MessagesSquare } from 'lucide-react';
import { msg } from '../../../shared/values/words/message';
import { t } from '../../words/t';

const FEATURES = [
  {
    icon: HandCoins,
    title: msg('Easy bidding'),
    text: msg(
      'Name a price and a time. Only the task creator sees your bid, and nobody is bound to terms that they did not see.',
    ),
  },
  {
    icon: MapPinned,
    title: msg('Local matching'),
    text: msg(
      'Find tasks and people by town and distance. Your street address goes only to the person you hire.',
    ),
  },
  {
    icon: MessagesSquare,
    title: msg('Direct communication'),
    text: msg(
      'Settle the details in the app. What you write without signal is kept, and sent when you have some.',
    ),
  },
];

export function Features() {
  return (
    <div className="grid grid-cols-1 gap-8 md:grid-cols-3">
      {FEATURES.map(({ icon: Icon, title, text }) => (
        <section key={title.id} className="flex gap-4 md:flex-col">
          <span className="grid size-12 shrink-0 place-items-center rounded-2xl bg-brand-soft text-brand">
            <Icon aria-hidden className="size-6" />
          </span>
          <div>
            <h2 className="text-xl font-bold">{t(title)}</h2>
            <p className="mt-1 text-pretty text-muted">{t(text)}</p>
          </div>
        </section>
      ))}
    </div>
  );
}
