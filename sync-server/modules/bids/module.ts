import { defineModule } from '../define-module';
import * as entities from './entities';

export const bidsModule = defineModule({ name: 'bids', entities });
