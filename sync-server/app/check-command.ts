import { aggregateKey } from '../../shared/kernel/aggregate';
import { StartupError } from '../platform/process/startup-error';
import { checkFeeds, repairFeeds, type Findings } from '../sync/check-feeds';
import { republishForRelease } from '../sync/republish';
import { withServices } from './with-services';

const LISTED = 20;

const faultsIn = ({ aggregates, feeds }: Findings) => [
  ...aggregates.map((one) => `${aggregateKey(one)}: its feed rows differ from its rows`),
  ...feeds.map((feed) => `${feed}: its checksum or count differs from its rows`),
];

export async function check(env: NodeJS.ProcessEnv, args: string[]): Promise<void> {
  if (args.some((arg) => arg !== '--repair')) throw new StartupError('Use: nearhand check [--repair]');
  const found = await withServices(env, async (services) => {
    await republishForRelease(services);
    const first = await checkFeeds(services);
    if (!args.length || !faultsIn(first).length) return first;
    await repairFeeds(services, first);
    console.log(`Published again after finding ${faultsIn(first).length} faults.`);
    return checkFeeds(services);
  });
  const faults = faultsIn(found);
  if (faults.length)
    throw new StartupError(
      [
        ...faults.slice(0, LISTED),
        `Faults found: ${faults.length}. To mend them: nearhand check --repair`,
      ].join('\n'),
    );
  console.log(`The feeds equal the rows, in all ${found.checked} aggregates.`);
}
