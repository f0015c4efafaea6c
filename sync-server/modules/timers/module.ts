import { defineModule } from '../define-module';
import { runTaskTimers } from './timers';

export const timersModule = defineModule({ name: 'timers', timers: runTaskTimers });
