import { version } from '../../package.json';
import { cleanValue } from '../../shared/values/input/clean';
import { exitAfter } from '../platform/process/exit-after';
import { StartupError } from '../platform/process/startup-error';

/** Each is loaded only when it is asked for. */
const COMMANDS = new Map<string, (args: string[]) => Promise<unknown>>([
  ['start', async () => (await import('./serve')).serve(process.env)],
  ['admin', async (args) => (await import('./admin-command')).admin(process.env, args)],
  ['backup', async (args) => (await import('./backup-command')).backup(process.env, args)],
  ['restore', async (args) => (await import('./backup-command')).restore(process.env, args)],
  ['check', async (args) => (await import('./check-command')).check(process.env, args)],
]);

const USAGE = `Usage: nearhand COMMAND

  start             Migrate the database, and serve the app and its API (the default)
  admin EMAIL       Make an account an admin, or print a link that makes one
  backup FOLDER     Copy the database, files and keys, while the server runs or not
  restore FOLDER    Load a backup into an empty installation
  check [--repair]  Compare the feeds with the rows
  --version         Print the version

Settings are environment variables, such as PORT, DATA_DIR and DATABASE_URL.`;

async function run([typed = 'start', ...args]: string[]) {
  const name = cleanValue(typed);
  if ([name, ...args].some((word) => ['--help', '-h'].includes(word)) || name === 'help')
    return console.log(USAGE);
  if (['--version', '-v', 'version'].includes(name)) return console.log(version);
  const command = COMMANDS.get(name);
  if (!command) throw new StartupError(`"${name}" is not a command.\n\n${USAGE}`);
  if (name === 'start' && args.length) throw new StartupError(`start takes no arguments.\n\n${USAGE}`);
  await command(args);
}

// Not awaited: a command's chunk may import from this one, and would wait for it for ever.
void exitAfter(run(process.argv.slice(2)));
