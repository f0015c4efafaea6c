import { StartupError } from './startup-error';

/** Ends the process once a command has run. A failure that its user can mend is shown without a stack. */
export async function exitAfter(work: Promise<unknown>): Promise<never> {
  try {
    await work;
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}
