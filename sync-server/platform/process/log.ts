import { pino, type Logger } from 'pino';

/** Leaves out an error's other fields: PostgreSQL puts the failing row, and so personal data, in `detail`. */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  return { stack: error.stack, ...(error.cause ? { cause: describe(error.cause) } : {}) };
}

export function createLog(level: string): Logger {
  return pino({ level, base: { pid: process.pid }, serializers: { err: describe } });
}
