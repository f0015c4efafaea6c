import { Problem } from '../../values/input/fields';
import { parsePhone } from '../../values/phones/phone';
import { MINUTE, type Instant } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';

/** By the reader's own clock. */
export const TEXTING_HOURS = { from: 8, until: 21 };

export const CODE = { digits: 6, minutes: 10, tries: 5 };

/** Every zone's hours begin on a quarter of an hour. */
const STEP = 15 * MINUTE;

/** Now, or the end of the night. It steps through real time, so a change of the clocks needs no case of its own. */
export function nextTextingTime(now: Instant, timeZone: string): Instant {
  const clock = new Intl.DateTimeFormat('en-US', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  for (let at = now; ; at += STEP - (at % STEP)) {
    const hour = Number(clock.format(at));
    if (hour >= TEXTING_HOURS.from && hour < TEXTING_HOURS.until) return at;
  }
}

/** The rest of a day's texts is kept for the person's own tasks, bids and messages. */
export const matchesWithin = (dailyCap: number) => Math.ceil(dailyCap / 2);

export const PHONE_REQUIRED = {
  title: phrase('phone.required-title'),
  description: phrase('phone.required'),
};

export function smsFormProblem(form: { phone: string; smsNotifications: boolean }) {
  const phone = parsePhone(form.phone);
  if (phone instanceof Problem) return { title: phrase('phone.not-valid-title'), description: phone.message };
  return form.smsNotifications && !phone ? PHONE_REQUIRED : null;
}
