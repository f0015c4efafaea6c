import { join } from 'node:path';
import { serve } from '../app/serve';
import { SAMPLE_ACCOUNTS } from './people';
import { seedOnce } from './seed';

// An entry of its own, so that the real server holds no sample account. It never opens the real database.
const { PORT, DATA_DIR } = process.env;
const time = { ago: 0 };

await serve(
  {
    ...process.env,
    PORT: PORT?.length ? PORT : '3001',
    DATA_DIR: DATA_DIR ? join(DATA_DIR, 'demo') : 'demo-data',
    DATABASE_URL: undefined,
  },
  {
    clock: () => Date.now() - time.ago,
    sampleAccounts: SAMPLE_ACCOUNTS,
    prepare: (services) => seedOnce(services, time),
  },
);
