import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import type { ApiClient } from './api-client';

export interface Mail extends ParsedMail {
  /** From the envelope. */
  recipients: string[];
  /** The links in its text. The first is the button's. */
  links: string[];
}

type Stage = 'connect' | 'auth' | 'from' | 'to' | 'data';

const LOGIN = { username: 'mailer', password: 'p@ss/word' };

/** Without the library's wait of 100 ms before each greeting, which is there to catch spammers. */
class PromptSMTPServer extends SMTPServer {
  connect(socket, options) {
    super.connect(socket.setNoDelay(), options);
    const connection = [...this.connections].at(-1);
    connection.connectionReady();
    connection.connectionReady = () => undefined;
  }
}

/** A real SMTP server on loopback. Give `settings` to a `TestServer` or a `ServerProcess` once it has started. */
export class MailServer {
  readonly settings = { SMTP_URL: '', MAIL_FROM: 'Nearhand <alerts@nearhand.example>' };
  /** Accepted, and not yet taken. */
  readonly inbox: Mail[] = [];
  /** Read in full, and then refused. */
  readonly refused: Mail[] = [];
  private script: { stage: Stage; reply: string }[] = [];
  private smtp: SMTPServer;
  private port = 0;

  /** After `stop`, it listens on the same port again. */
  async start() {
    this.smtp = new PromptSMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onConnect: (_session, done) => done(this.scripted('connect')),
      onAuth: ({ username, password }, _session, done) => {
        const known = username === LOGIN.username && password === LOGIN.password;
        done(this.scripted('auth') ?? (known ? null : new Error('Wrong login')), { user: username });
      },
      onMailFrom: (_address, _session, done) => done(this.scripted('from')),
      onRcptTo: (_address, _session, done) => done(this.scripted('to')),
      onData: (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream).then((parsed) => {
          const refusal = this.scripted('data');
          const links = parsed.text.match(/https?:\/\/\S+/g) ?? [];
          (refusal ? this.refused : this.inbox).push({ ...parsed, recipients, links });
          done(refusal);
        }, done);
      },
    });
    // A killed client resets its connection.
    this.smtp.on('error', () => undefined);
    const listener = this.smtp.listen(this.port, '127.0.0.1');
    await once(listener, 'listening');
    this.port = listener.address().port;
    this.settings.SMTP_URL = `smtp://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${this.port}`;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.smtp.close(resolve));
  }

  /** Gives a reply such as `550 5.1.1 No such user` the next time that a mail reaches this stage. */
  answerNext(stage: Stage, reply: string) {
    this.script.push({ stage, reply });
  }

  private scripted(stage: Stage) {
    if (this.script[0]?.stage !== stage) return null;
    const { reply } = this.script.shift();
    return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  }

  /** What has arrived for an address, and has not been taken. */
  to(address: string) {
    return this.inbox.filter(({ recipients }) => recipients.includes(address));
  }

  /** Waits for a mail, and takes it out of the inbox. */
  async take(address: string, subject = /./) {
    for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(20)) {
      const mail = this.to(address).find((one) => subject.test(one.subject));
      if (mail) return this.inbox.splice(this.inbox.indexOf(mail), 1)[0];
    }
    throw new Error(`No mail matching ${subject} reached ${address}.`);
  }

  /** Takes the mail that signing up sent, and confirms by its link. */
  async confirm(user: ApiClient, address = user.email) {
    const [link] = (await this.take(address, /^Confirm/)).links;
    await user.ok('POST', '/api/auth/confirm-email', { token: new URL(link).searchParams.get('token') });
    return user;
  }
}
