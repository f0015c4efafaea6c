import { randomBytes } from 'node:crypto';
import { checkAnswer } from '../openapi/check-answer';

export const PASSWORD = 'basement-signal-9';

/** The soak and the benchmarks count bytes as a browser would get them. */
const UNCOMPRESSED = process.env.VITEST ? { 'accept-encoding': 'identity' } : {};

/** A REST client with a cookie jar of its own, like curl with `-b` and `-c`. Under vitest it checks every answer against its schema. */
export class ApiClient {
  id = '';
  email = '';
  private readonly cookies = new Map<string, string>();

  constructor(public url: string) {}

  get cookie() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  fetch = async (path: string, init: RequestInit = {}) => {
    const response = await fetch(this.url + path, {
      redirect: 'manual',
      ...init,
      headers: { cookie: this.cookie, ...UNCOMPRESSED, ...init.headers },
    });
    for (const header of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(header);
      this.cookies.set(name, value);
    }
    // Journeys and the soak put a proxy that garbles answers in the way, and vitest reaches every route.
    if (!process.env.VITEST) return response;
    await checkAnswer(init.method?.toUpperCase() ?? 'GET', path, response).catch((error) => {
      // A device takes whatever is thrown here for a lost connection, and would only wait.
      console.error(error.message);
      throw error;
    });
    return response;
  };

  async request(method: string, path: string, body?: unknown, headers = {}) {
    const response = await this.fetch(path, {
      method,
      headers: { ...(body === undefined ? {} : { 'content-type': 'application/json' }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** The body of a call that has to succeed. */
  async ok(method: string, path: string, body?: unknown) {
    const answer = await this.request(method, path, body);
    if (answer.status >= 300)
      throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  postTask(fields = {}) {
    return this.ok('POST', '/api/tasks', taskFields(fields));
  }

  placeBid(taskId: string, fields = {}) {
    return this.ok('POST', '/api/bids', { taskId, ...bidFields(fields) });
  }

  /** Another device of the same user. */
  async signInAgain(url = this.url) {
    const other = Object.assign(new ApiClient(url), { id: this.id, email: this.email });
    await other.ok('POST', '/api/auth/login', { email: this.email, password: PASSWORD });
    return other;
  }
}

/** A sample user who has been through onboarding. The last name is always "Sample". */
export async function signUp(url: string, firstName: string, profile = {}) {
  const client = new ApiClient(url);
  client.email = `${randomBytes(6).toString('hex')}@example.com`;
  const account = {
    email: client.email,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    firstName,
    lastName: 'Sample',
  };
  client.id = (await client.ok('POST', '/api/auth/signup', account)).id;
  await client.ok('PUT', '/api/users/profile', { onboarded: true, location: 'Austin, TX', ...profile });
  return client;
}

export const taskFields = (fields = {}) => ({
  title: 'Inspect a basement',
  description: 'Check the north wall for damp.',
  category: 'Home Inspection',
  budget: '200',
  location: 'Austin, TX',
  dueDate: 'Next week',
  ...fields,
});

export const bidFields = (fields = {}) => ({
  amount: '150',
  message: 'I can come with a moisture meter.',
  estimatedTime: 'Same day',
  ...fields,
});
