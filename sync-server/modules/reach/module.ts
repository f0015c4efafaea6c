import { defineModule } from '../define-module';
import * as entities from './entities';
import { alertAdminsOfHits } from './hits';

export const reachModule = defineModule({ name: 'reach', entities, timers: alertAdminsOfHits });
