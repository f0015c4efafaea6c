import type { PublicReview } from '../../../shared/domain/people/public-review';
import { viewsOf } from '../../../shared/kernel/names';
import type { Found, Reader, Window } from '../../sync/reader';
import { ReviewEntity } from './entities';

export function findReviewsOf(reader: Reader, revieweeId: string, window: Window): Promise<Found> {
  return reader.findIds(ReviewEntity, { revieweeId, revealed: true, removed: false }, window);
}

/** Without the rest of their tasks, which would show who wrote them. */
export async function seePublicReviews(
  reader: Reader,
  userId: string,
  ids: string[],
): Promise<PublicReview[]> {
  const views = viewsOf(await reader.see(userId, await reader.tasksOf('Review', ids)), 'publicReviews');
  return ids.flatMap((id) => views.find((view) => view.id === id) ?? []);
}
