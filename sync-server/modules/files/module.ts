import { defineModule } from '../define-module';
import * as entities from './entities';
import { fileRoutes } from './routes';
import { releaseFiles, settleFile, sweepFiles } from './upkeep';

export const filesModule = defineModule({
  name: 'files',
  routes: fileRoutes,
  entities,
  subscribers: (services) => ({
    'file-judged': ({ fileId }) => settleFile(services, fileId),
    'files-dropped': ({ fileIds }) => releaseFiles(services, fileIds),
  }),
  tidy: sweepFiles,
});
