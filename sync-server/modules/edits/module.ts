import { defineModule } from '../define-module';
import * as entities from './entities';

export const editsModule = defineModule({ name: 'edits', entities });
