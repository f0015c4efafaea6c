import { defineModule } from '../define-module';
import * as entities from './entities';
import { jobRoutes } from './routes';

export const hiresModule = defineModule({ name: 'hires', routes: jobRoutes, entities });
