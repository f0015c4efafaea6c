import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { query } from './database';
import type { ServerProcess } from './server-process';

const preload = (file: string) => `
  import { readFileSync } from 'node:fs';
  const real = Date.now;
  Date.now = () => real() + Number(readFileSync(${JSON.stringify(file)}, 'utf8'));`;

/** Moves the production server's clock from outside, by a module that Node loads before it. */
export class ShiftedClock {
  readonly settings: Record<string, string>;
  private readonly file: string;
  private shift = 0;

  constructor(directory: string) {
    this.file = join(directory, 'shift');
    const module = join(directory, 'clock.mjs');
    writeFileSync(this.file, '0');
    writeFileSync(module, preload(this.file));
    this.settings = { NODE_OPTIONS: `--import=${pathToFileURL(module).href}` };
  }

  /** Also starts the sweep that the next minute would bring. */
  async advance(server: ServerProcess, ms: number) {
    this.shift += ms;
    // Renamed into place, so that the server never reads an empty file.
    writeFileSync(`${this.file}.next`, String(this.shift));
    renameSync(`${this.file}.next`, this.file);
    await query(server.env.DATABASE_URL, `select graphile_worker.add_job('timers')`);
  }
}
