const NETWORK = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** Connection exceptions, insufficient resources, and a server that is stopping or starting. */
const SQL_STATES = /^(08|53|57P)/;

const DRIVER =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|Timeout acquiring a connection/;

/** Whether an error says that the database or the file store is away, which is no fault of the request. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return NETWORK.test(code) || SQL_STATES.test(code) || DRIVER.test(error.message) || isOutage(error.cause);
}
