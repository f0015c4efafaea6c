import { defineModule } from '../define-module';
import * as entities from './entities';
import { questionRoutes } from './routes';

export const questionsModule = defineModule({ name: 'questions', routes: questionRoutes, entities });
