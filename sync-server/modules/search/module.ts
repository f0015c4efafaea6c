import { defineModule } from '../define-module';
import { searchRoutes } from './routes';

export const searchModule = defineModule({ name: 'search', routes: searchRoutes });
