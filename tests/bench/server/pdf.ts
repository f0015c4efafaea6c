import { setTimeout as sleep } from 'node:timers/promises';
import { upload } from '../../rest/uploads';
import { signUp } from '../../support/api-client';
import { createMigratedDatabase } from '../../support/database';
import { copiesOf, jobWith, samplePhoto } from '../../support/large-report';
import { atMost, brief, median, percentile, type Benchmark } from '../figure';
import { startProduct } from './measured-process';

const MB = 1e6;

/** A single run, which is the process's first PDF and so includes loading pdfkit. */
export const pdfOf =
  (photos: number, most: number): Benchmark =>
  async () => {
    const database = await createMigratedDatabase();
    const server = await startProduct(database);
    try {
      const [creator, doer, bystander] = await Promise.all(
        ['Cora', 'Dan', 'Bea'].map((name) => signUp(server.url, name)),
      );
      const { id } = await upload(doer, await samplePhoto());

      /** Another member's requests, and the server's memory, for as long as the work lasts. */
      async function during<Result>(work: Promise<Result>) {
        const [waits, memory] = [[], []];
        let ended = false;
        const result = work.finally(() => (ended = true));
        result.catch(() => undefined);
        while (!ended) {
          const asked = performance.now();
          await bystander.ok('GET', '/api/my-jobs');
          waits.push(performance.now() - asked);
          memory.push(await server.memoryNow());
          await sleep(20);
        }
        return { result: await result, waits, peak: Math.max(...memory) };
      }

      const path = await jobWith(await copiesOf(database, id, photos), creator, doer);
      const idle = median((await during(sleep(500))).waits);
      const [before, started] = [await server.memory(), performance.now()];
      const { result, waits, peak } = await during(
        creator.fetch(path).then((answer) => answer.arrayBuffer()),
      );
      const seconds = brief((performance.now() - started) / 1000);
      const drawn = Buffer.from(result).toString('latin1').split('/Subtype /Image').length - 1;
      if (drawn !== photos) throw new Error(`The PDF has ${drawn} photos of ${photos}.`);
      const waited = `median ${brief(median(waits))}, longest ${brief(Math.max(...waits))}, idle ${brief(idle)}`;
      return [
        atMost(`PDF of ${photos} photos, MB`, result.byteLength / MB, most, `in ${seconds} s`),
        atMost(`PDF of ${photos} photos, a bystander's p99, ms`, percentile(waits, 0.99), 100, waited),
        atMost(
          `PDF of ${photos} photos, memory added, MB`,
          (peak - before) / MB,
          150,
          `to ${brief(before / MB)}`,
        ),
      ];
    } finally {
      await server.stop();
      await database.drop();
    }
  };
