import { defineModule } from '../define-module';
import * as entities from './entities';

export const tasksModule = defineModule({ name: 'tasks', entities });
