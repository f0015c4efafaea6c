import { defineModule } from '../define-module';
import * as entities from './entities';
import { signInRoutes } from './routes';

export const signInModule = defineModule({ name: 'sign-in', routes: signInRoutes, entities });
