import { defineModule } from '../define-module';
import * as entities from './entities';

export const hiresModule = defineModule({ name: 'hires', entities });
