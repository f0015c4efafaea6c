import { defineModule } from '../define-module';
import * as entities from './entities';
import { reviewRoutes } from './routes';

export const reviewsModule = defineModule({ name: 'reviews', routes: reviewRoutes, entities });
