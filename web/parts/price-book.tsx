import type { Category } from '../../shared/tasks/categories';

export const PriceBook = (_props: {
  side: 'paid' | 'won';
  category: Category | '';
  title: string;
  onPick: (dollars: string) => void;
}) => null;
