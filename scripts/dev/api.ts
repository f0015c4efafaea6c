import { serve } from '../../sync-server/app/serve';

// Public pages take their stylesheet and icon from the built app's page, for which this folder's stands in.
void serve(process.env, { webRoot: import.meta.dirname });
