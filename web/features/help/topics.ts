import {
  DAYS_PAST_DEADLINE,
  DAYS_TO_CONFIRM,
  DAYS_TO_REVIEW,
  DAYS_WHEN_FLEXIBLE,
} from '../../../shared/domain/tasks/timers';
import type { InstallationConfig } from '../../../shared/protocol/installation';
import { splitFee } from '../../../shared/values/money/money';
import { feeWords } from '../../../shared/words/front-page';
import { formatExactMoney } from '../../words/formats';
import { t } from '../../words/t';

export interface Topic {
  title: string;
  summary: string;
  /** Headings, each with its paragraph. */
  sections: Record<string, string>;
}

function feeExample(feePercent: number) {
  const { fee, receives } = splitFee(200_00, feePercent);
  return t(
    'On a bid of $200 the fee is {fee}, and the doer keeps {rest}. There is no fee on a site visit, or on a job that is called off. The fee is recorded when the bid is accepted, and billed to the doer after completion.',
    { fee: formatExactMoney(fee), rest: formatExactMoney(receives) },
  );
}

/** By the last part of their address. The figures come from the rules, so the pages stay true. */
export function helpTopics(config: InstallationConfig | null): Record<string, Topic> {
  return {
    bidding: {
      title: t('How to Bid'),
      summary: t('From finding a task to being hired.'),
      sections: {
        [t('Find a task')]: t(
          'Search Browse Tasks by words, category, budget or distance. If anything is unclear, message the task creator first.',
        ),
        [t('Hear of new tasks')]: t(
          'Open Notifications, then Preferences. Under New task alerts, choose your categories, keywords, budget and radius. Turn on push to hear of them with the app closed.',
        ),
        [t('Name your price')]: t(
          'You may bid above or below the budget. Say how long it will take, and add a site visit or a deposit if you need one. Only you and the task creator see your bid.',
        ),
        [t('Change your mind')]: t(
          'You can edit or withdraw a bid until it is accepted. If the task is edited, you are shown what changed, and your bid cannot be accepted until you confirm it.',
        ),
        [t('Ask and haggle')]: t(
          'Questions on a task are public, and so are their answers. Either of you can counter a price, and accepting a counter-offer hires at that price.',
        ),
        [t('Do the job')]: t(
          'Once hired, you see the address. Mark the job as done when you finish. The creator confirms it, or it completes by itself after {days, plural, one {# day} other {# days}}.',
          { days: DAYS_TO_CONFIRM },
        ),
      },
    },
    success: {
      title: t('Success Stories'),
      summary: t('Where to find them, and how to earn your own.'),
      sections: {
        [t('stories::They are on people’s profiles')]: t(
          'We publish no testimonials. Every review in Browse Doers was written by the other person in a job that was agreed here, and ratings come from nothing else.',
        ),
        [t('Write a bid that answers the task')]: t(
          'Mention the detail that shows you read it, what your price includes, and when you can come.',
        ),
        [t('Write a task that can be priced')]: t(
          'Give sizes, quantities and what finished looks like. Doers can then bid without a site visit.',
        ),
      },
    },
    pricing: {
      title: t('How Pricing Works'),
      summary: t('Budgets, bids, fees and paying.'),
      sections: {
        [t('What it costs')]: feeWords(config, t),
        ...(config?.feePercent ? { [t('An example')]: feeExample(config.feePercent) } : {}),
        [t('The total')]: t(
          'The budget is a guide. The total is the accepted bid plus any site visit. A deposit is part of the total, not an extra.',
        ),
        [t('Paying')]: config?.cardPayments
          ? t(
              'The creator pays the doer directly, by a method that they agree on, or by card if the doer takes cards.',
            )
          : t(
              'The creator pays the doer directly, by a method that they agree on. We never take a card or hold money.',
            ),
        ...(config?.cardPayments && {
          [t('Card payments')]: t(
            'We hold a card payment until the job is complete. The doer then gets it, less the fee and {percent}% + {fixed} for processing. If the job is called off before it is marked as done, it is refunded. After that, a refund takes the doer’s consent or an admin’s decision.',
            { percent: config.cardPayments.percent, fixed: formatExactMoney(config.cardPayments.cents) },
          ),
        }),
        [t('When a task closes')]: t(
          'An open task closes {days, plural, one {# day} other {# days}} after its deadline, or after {flexibleDays, plural, one {# day} other {# days}} if it is flexible. Reopening it is free.',
          { days: DAYS_PAST_DEADLINE, flexibleDays: DAYS_WHEN_FLEXIBLE },
        ),
      },
    },
    quality: {
      title: t('Quality Guarantee'),
      summary: t('What protects you, and what does not.'),
      sections: {
        [t('The terms are frozen')]: t(
          'Accepting a bid records the task and the bid as they stood. Only a change order that you both agree to alters it.',
        ),
        [t('You check the work')]: t(
          'When the doer marks a job as done, you have {days, plural, one {# day} other {# days}} to confirm it or ask for changes. Either of you can call a job off, with a reason.',
          { days: DAYS_TO_CONFIRM },
        ),
        [t('If you cannot agree')]: t(
          'Either of you can open a dispute. The job then stands still until an admin completes it, calls it off or lets it go on.',
        ),
        [t('Reviews are blind')]: t(
          'Each of you has {days, plural, one {# day} other {# days}} to review the other. Neither sees a review until both are in or the time is up, so nobody can answer one in kind.',
          { days: DAYS_TO_REVIEW },
        ),
        [t('What is not covered')]: config?.cardPayments
          ? t(
              'Doers work for themselves, and we do not insure their work. We can refund a card payment while we hold it, but not money that was paid directly.',
            )
          : t(
              'Doers work for themselves. We do not insure their work, and since we hold no money we cannot refund it.',
            ),
      },
    },
    offline: {
      title: t('Working Without Signal'),
      summary: t('What happens to your work in a basement.'),
      sections: {
        [t('It is saved first')]: t(
          'Tasks, bids and messages are saved on your device and marked Waiting to send. They go out by themselves, once each.',
        ),
        [t('A job comes with you')]: t(
          'Winning a job puts its address, photos, terms and chat on your device. Look for Ready offline before you set out.',
        ),
        [t('When it sends')]: t(
          'Chrome and Edge can send with the app closed. Safari and Firefox send when you next open it with signal.',
        ),
        [t('If it is too late')]: t(
          'A task may be assigned or edited before your bid arrives. The bid then comes back as Not sent, with the reason and your text. Tap the cloud in the top bar to see it.',
        ),
        [t('Keep it safe')]: t(
          'Install the app, so that your browser keeps its storage. Logging out removes unsent work, and warns you first.',
        ),
      },
    },
    safety: {
      title: t('Safety'),
      summary: t('Meeting, paying and letting someone in.'),
      sections: {
        [t('Check what matters')]: t(
          'Qualifications such as Insured and Licensed professional are self-declared, and so is a license or policy until it says that an admin has checked it. Ask to see the papers before work starts. The Verified badge means that an admin has looked at the person’s ID documents.',
        ),
        [t('Report and block')]: t(
          'You can report any task, person, message or review to the admins. Blocking someone stops messages, bids and invitations both ways.',
        ),
        [t('Keep your address private')]: t(
          'A task’s description and town are public. Put the street and any door codes in the private fields, which only the hired doer sees, and change a code afterward.',
        ),
        [t('Be careful with money')]: t(
          'Keep deposits small. Never take an overpayment, and never wire money on the strength of a message.',
        ),
        [t('In an emergency')]: t('Leave, and call 911.'),
      },
    },
    privacy: {
      title: t('Privacy Policy'),
      summary: t('What is stored, and who sees it.'),
      sections: {
        [t('Other members see')]: t(
          'Your name, town, bio, languages, services, licenses, counts of tasks and jobs, the reviews that you received, your picture and portfolio, and the public tasks and questions that you post. Under Privacy, in Profile & Settings, you can limit your profile to a name and a rating that only verified creators find, or make it private.',
        ),
        [t('Only the other person sees')]: t(
          'Your bids, agreements, messages and private tasks. A task’s address goes to the hired doer. When the job ends they lose the access notes and the contact, and keep the street only if it was completed. Reviews that you write are public without your name.',
        ),
        [t('Anyone with a link sees')]: t(
          'Only what you choose to share: your public page, a task or a completion report. Search engines can list a public page.',
        ),
        [t('Your assistant sees')]: t(
          'If you invite one: your contact details, your properties, and the tasks that you post, with their bids, messages, reports and payments.',
        ),
        [t('No other member sees')]: t(
          'Your email address, and your phone number unless you make it public. Your password is stored only as a hash.',
        ),
        [t('Photos and ID documents')]: t(
          'Photos lose their location and camera details. Only you and admins can open ID documents, which are deleted after the decision.',
        ),
        [t('Taking your data, or leaving')]: t(
          'Account Settings lets you download your data or delete your account. People you worked with keep their record of it, without your name.',
        ),
        [t('Your location')]: t(
          '“Use My Location” finds the nearest town on your device. Your exact position is never sent.',
        ),
        [t('On your device')]: t(
          'The app keeps a copy of your data so that it works offline, and its cookies only keep you logged in. Logging out removes both. There are no trackers.',
        ),
        [t('Whoever runs this site')]: t('The operator can read the database, messages included.'),
      },
    },
  };
}
