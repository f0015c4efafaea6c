import { defineModule } from '../define-module';
import * as entities from './entities';

export const questionsModule = defineModule({ name: 'questions', entities });
