import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function command(url: string, method: string, body?: object) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. The last shown control with this label or text, which is a dialog's if one is open. */
function findControl(pattern: string) {
  // Not `control.labels`: WebKitGTK 2.50 can abort as it collects that list.
  const labels = [...document.querySelectorAll('label')];
  const labelOf = (control) => labels.find((label) => label.control === control) ?? control;
  const nameOf = (control) => (control.getAttribute('aria-label') ?? labelOf(control).textContent).trim();
  return [...document.querySelectorAll('a, button, input, select, textarea')].findLast(
    (control) =>
      control.getClientRects().length && !control.disabled && new RegExp(pattern).test(nameOf(control)),
  );
}

/** As much of W3C WebDriver as one journey needs. */
export class Session {
  private constructor(
    private readonly url: string,
    readonly version: string,
  ) {}

  static async start(driver: string, alwaysMatch: object) {
    await expect(() => command(`${driver}/status`, 'GET')).toPass({ timeout: 60_000 });
    const { sessionId, capabilities } = await command(`${driver}/session`, 'POST', {
      capabilities: { alwaysMatch },
    });
    return new Session(`${driver}/session/${sessionId}`, capabilities.browserVersion);
  }

  private post(path: string, body = {}) {
    return command(this.url + path, 'POST', body);
  }

  goto(url: string) {
    return this.post('/url', { url });
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes past the service worker. */
  async reload() {
    const loadedAt = () => this.run(() => performance.timeOrigin);
    const before = await loadedAt();
    await this.run(() => setTimeout(() => location.reload()));
    await expect(async () => expect(await loadedAt()).not.toBe(before)).toPass({ timeout: 60_000 });
  }

  run(script: (...args) => unknown, ...args: unknown[]) {
    return this.post('/execute/sync', { script: `return (${String(script)})(...arguments)`, args });
  }

  text(): Promise<string> {
    return this.run(() => document.body.innerText);
  }

  async has(name: RegExp) {
    return Boolean(await this.run(findControl, name.source));
  }

  private use(name: RegExp, action: string, body?: object) {
    return expect(async () => {
      const control = await this.run(findControl, name.source);
      if (!control) throw new Error(`Nothing is named ${name} in:\n${await this.text()}`);
      await this.post(`/element/${control[ELEMENT]}/${action}`, body);
    }).toPass({ timeout: 60_000 });
  }

  click(name: RegExp) {
    return this.use(name, 'click');
  }

  type(name: RegExp, text: string) {
    return this.use(name, 'value', { text });
  }

  async choose(name: RegExp, text: string) {
    const select = await this.run(findControl, name.source);
    const option = await this.run(
      (list, wanted) => [...list.options].find((one) => one.text === wanted),
      select,
      text,
    );
    await this.post(`/element/${option[ELEMENT]}/click`);
  }

  async screenshot() {
    return Buffer.from(await command(`${this.url}/screenshot`, 'GET'), 'base64');
  }

  end() {
    return command(this.url, 'DELETE');
  }
}
