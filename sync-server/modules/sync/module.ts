import { mergeSlices } from '../../sync/merge-slices';
import { defineModule } from '../define-module';
import { syncRoutes } from './routes';

export const syncModule = defineModule({ name: 'sync', routes: syncRoutes, tidy: mergeSlices });
