import { exitAfter } from './exit-after';
import { StartupError } from './startup-error';

/** Each is loaded only when it is asked for. */
const COMMANDS = new Map<string, (args: string[]) => Promise<unknown>>([
  ['start', async () => (await import('./serve')).serve(process.env)],
  ['admin', async (args) => (await import('./commands/admin')).admin(process.env, args)],
]);

async function run([name = 'start', ...args]: string[]) {
  const command = COMMANDS.get(name);
  if (!command)
    throw new StartupError(`"${name}" is not a command. Use one of: ${[...COMMANDS.keys()].join(', ')}.`);
  await command(args);
}

// Not awaited: a command's chunk may import from this one, and would wait for it for ever.
void exitAfter(run(process.argv.slice(2)));
