import * as z from 'zod/mini';
import { cardAnswer } from '../../../shared/domain/people/answers';
import { peopleSearch, taskSearch } from '../../../shared/domain/search/lookup';
import type { Directory } from '../../../shared/domain/search/people';
import { viewsOf } from '../../../shared/kernel/names';
import { paged } from '../../api/paged';
import { memberRoute } from '../../api/route';
import { aggregatesOf } from '../../sync/reader';
import { presentCard } from '../people/present';
import { taskAnswer } from '../task-details/answers';
import { readTasks } from '../task-details/present';
import { searchPeople, searchTasks } from './search';

const browse = (directory: Directory) =>
  memberRoute(`GET /api/browse-${directory}`, `Search ${directory}`, {
    query: paged(peopleSearch),
    answer: z.array(cardAnswer),
    async handle({ services: { reader }, userId, query }) {
      const ids = await query.page((window) =>
        searchPeople(reader, userId, directory, query.filters, window),
      );
      const cards = viewsOf(await reader.see(userId, aggregatesOf('person', ids)), 'cards');
      return cards.map((card) => presentCard(card, directory === 'doers' ? 'doer' : 'creator'));
    },
  });

export const searchRoutes = [
  memberRoute('GET /api/tasks', 'Search open public tasks', {
    query: paged(taskSearch),
    answer: z.array(taskAnswer),
    async handle(call) {
      const { services, userId, query } = call;
      const ids = await query.page((window) => searchTasks(services.reader, userId, query.filters, window));
      const present = await readTasks(call, ids);
      return ids.filter(present.has).map(present.task);
    },
  }),
  browse('doers'),
  browse('creators'),
];
