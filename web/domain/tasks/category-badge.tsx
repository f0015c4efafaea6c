import { CATEGORIES, type Category } from '../../../shared/values/categories/categories';
import { Badge } from '../../ui/badge';

export function CategoryBadge({ category }: { category: Category }) {
  return <Badge hue={category === 'Other' ? -1 : CATEGORIES.labels.indexOf(category)}>{category}</Badge>;
}
