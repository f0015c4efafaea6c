import { defineModule } from '../define-module';
import * as entities from './entities';

export const reviewsModule = defineModule({ name: 'reviews', entities });
