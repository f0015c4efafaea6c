import { defineModule } from '../define-module';
import * as entities from './entities';

export const signInModule = defineModule({ name: 'sign-in', entities });
