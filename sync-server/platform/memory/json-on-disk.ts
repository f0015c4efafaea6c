import { Readable, type Duplex } from 'node:stream';

/** A JSON object that is put together from parts. Their lists of one name are joined, on disk. */
export class JsonOnDisk {
  bytes = 0;
  private readonly values = new Map<string, unknown>();
  private readonly lists = new Map<string, Duplex>();

  constructor(private readonly openSpool: () => Promise<Duplex>) {}

  /** Of anything but a list, the first that is not null stays. */
  async add(part: object): Promise<void> {
    for (const [name, value] of Object.entries(part)) {
      this.values.set(name, this.values.get(name) ?? (Array.isArray(value) ? [] : (value ?? null)));
      if (!Array.isArray(value) || !value.length) continue;
      const begun = this.lists.get(name);
      const list = begun ?? (await this.openSpool());
      this.lists.set(name, list);
      const text = Buffer.from((begun ? ',' : '') + JSON.stringify(value).slice(1, -1));
      this.bytes += text.length;
      await new Promise<void>((resolve, reject) =>
        list.write(text, (error) => (error ? reject(error) : resolve())),
      );
    }
  }

  read(): Readable {
    return Readable.from(this.pieces(), { objectMode: false });
  }

  private async *pieces() {
    for (const [index, [name, value]] of [...this.values].entries()) {
      const list = this.lists.get(name);
      yield `${index ? ',' : '{'}${JSON.stringify(name)}:${list ? '[' : JSON.stringify(value)}`;
      if (!list) continue;
      yield* list.end();
      yield ']';
    }
    yield '}';
  }
}
