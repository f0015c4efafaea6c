import type { InputOf } from '../../shared/registry/mutations';
import type { Someone } from './people';

type Offer = [
  doer: Someone,
  amount: number,
  estimatedTime: string,
  message: string,
  more?: Partial<InputOf<'bid.place'>>,
];
type Stars = [rating: number, comment: string];

/** One task's life. The first bid is the one that is accepted. */
export interface Story {
  hoursAgo: number;
  creator: Someone;
  task: [
    title: string,
    category: string,
    budget: number,
    location: string,
    dueDate: string,
    description: string,
  ];
  more?: Partial<InputOf<'task.post'>>;
  /** Which sample drawings stand in for its photos. */
  drawings?: number[];
  invites?: Someone;
  /** Asked by someone, and answered if there is an answer. */
  questions?: [asker: Someone, question: string, answer?: string][];
  /** The creator's answer to the first bid. */
  counter?: [amount: number, note: string];
  /** Agreed for this many hours after the hire. */
  appointmentIn?: number;
  bids?: Offer[];
  /** Between the creator and the first bidder, by turns, the bidder first. */
  chat?: string[];
  reaches?: 'assigned' | 'done' | 'completed' | 'cancelled';
  reviews?: { byCreator?: Stars; byDoer?: Stars };
}

const DAYS = 24;
const address = (accessNotes: string) => ({ streetAddress: '100 Sample Street', accessNotes });

export const STORIES: Story[] = [
  {
    hoursAgo: 40 * DAYS,
    creator: 'Agent',
    task: [
      'Buyer inspection of a two-story home',
      'Home Inspection',
      450,
      'Round Rock, TX',
      'This week',
      'Four bedrooms, built in 1998. The option period ends on Friday.',
    ],
    bids: [['Inspector', 425, 'Same day', 'I can be there at eight and send the report that evening.']],
    reaches: 'completed',
    reviews: {
      byCreator: [5, 'Found a slab leak that two others had missed, and explained it calmly to my buyers.'],
      byDoer: [5, 'Lockbox worked, utilities were on, paid the next day.'],
    },
  },
  {
    hoursAgo: 31 * DAYS,
    creator: 'Agent',
    task: [
      'Listing photos for a downtown condo',
      'Real Estate Photography',
      250,
      'Austin, TX',
      'Tomorrow',
      'Twenty-five photos, with the balcony at dusk.',
    ],
    bids: [['Photographer', 275, 'Within 24 hours', 'That includes the twilight shots and a floor plan.']],
    reaches: 'completed',
    reviews: {
      byCreator: [5, 'Edited photos by breakfast. The dusk shot became our cover.'],
      byDoer: [4, 'Clear brief. Parking was tricky.'],
    },
  },
  {
    hoursAgo: 24 * DAYS,
    creator: 'Landlord',
    task: [
      'Roof and attic check after hail',
      'Home Inspection',
      200,
      'San Marcos, TX',
      'This week',
      'A duplex. I need dated photos for the insurer.',
    ],
    bids: [['Inspector', 220, 'Within 4 hours', 'Both units, with photos of every slope.']],
    reaches: 'completed',
    reviews: {
      byCreator: [4, 'A thorough report. Came an hour late, but called ahead.'],
      byDoer: [5, 'The tenants knew I was coming.'],
    },
  },
  {
    hoursAgo: 19 * DAYS,
    creator: 'Agent',
    task: [
      'Stage a living room and primary bedroom',
      'Home Staging',
      900,
      'Georgetown, TX',
      'Next week',
      'A vacant ranch house. Light and neutral, for thirty days.',
    ],
    bids: [['Stager', 850, '2-3 days', 'Delivery and collection are included.']],
    reaches: 'completed',
    reviews: {
      byCreator: [5, 'Made a dark room feel twice the size.'],
      byDoer: [5, 'Decisive and easy to reach.'],
    },
  },
  {
    hoursAgo: 15 * DAYS,
    creator: 'Landlord',
    task: [
      'Replace twelve fence pickets and a gate latch',
      'Handyman',
      180,
      'Kyle, TX',
      'This week',
      'Cedar, six feet high. The pickets are in the garage.',
    ],
    bids: [['Builder', 165, 'Within 4 hours', 'I will bring the latch and the screws.']],
    reaches: 'completed',
    reviews: { byCreator: [4, 'Solid work at a fair price.'], byDoer: [4, 'As described.'] },
  },
  {
    hoursAgo: 6 * DAYS,
    creator: 'Homeowner',
    task: [
      'Rehang a sticking front door',
      'Handyman',
      90,
      'Cedar Park, TX',
      'Tomorrow',
      'It catches at the top, and the deadbolt no longer lines up.',
    ],
    bids: [['Builder', 85, 'Within 2 hours', 'Most likely the top hinge. An hour at most.']],
    reaches: 'completed',
    reviews: { byDoer: [5, 'Friendly, and paid on the spot.'] },
  },
  {
    hoursAgo: 5 * DAYS,
    creator: 'Agent',
    task: [
      'Pick up closing documents',
      'Delivery',
      40,
      'Austin, TX',
      'Today',
      'One envelope, from the title office to ours.',
    ],
    reaches: 'cancelled',
  },
  {
    hoursAgo: 3 * DAYS,
    creator: 'Agent',
    task: [
      'Make-ready clean before an open house',
      'Cleaning',
      220,
      'Leander, TX',
      'This week',
      'Three bedrooms, empty. Include the oven and the inside windows.',
    ],
    more: address('The key is with the neighbor on the left.'),
    bids: [['Stager', 210, 'Same day', 'Two of us, with our own supplies.']],
    chat: ['All finished. The oven took a while, but it came up well.'],
    reaches: 'done',
  },
  {
    hoursAgo: 30,
    creator: 'Agent',
    task: [
      'Check a crawl space for damp',
      'Home Inspection',
      180,
      'Dripping Springs, TX',
      'Next week',
      'The buyers noticed a musty smell. There is no signal at the property.',
    ],
    drawings: [1],
    more: {
      ...address('The gate code is 0000. The hatch is behind the water heater.'),
      checklist: ['Moisture readings at all four walls', 'Vapour barrier', 'Vents and drainage'],
    },
    appointmentIn: 72,
    bids: [['Inspector', 175, 'Within 4 hours', 'I will bring a moisture meter and a thermal camera.']],
    chat: [
      'Is the water turned on at the house?',
      'Yes, since Monday. The seller will leave the side gate open.',
    ],
    reaches: 'assigned',
  },
  {
    hoursAgo: 26,
    creator: 'Landlord',
    task: [
      'Move-out walkthroughs for three units',
      'Property Management',
      240,
      'San Marcos, TX',
      'Next week',
      'Photograph each room against the move-in checklist, and collect the keys.',
    ],
    more: { repeat: 'monthly', offerToLastDoer: true },
    bids: [['Builder', 260, 'Same day', 'I can price any repairs while I am there.']],
    counter: [245, 'The three units are next to each other.'],
  },
  {
    hoursAgo: 22,
    creator: 'Agent',
    task: [
      'Pre-listing inspection of a 1950s bungalow',
      'Home Inspection',
      350,
      'Austin, TX',
      'Next week',
      'Pier and beam, 1,400 square feet. The seller wants to know about the wiring and the drains before we list.',
    ],
    more: {
      ...address('The lockbox is on the gas meter.'),
      requirements: ['Must be insured', 'Experience required'],
    },
    questions: [
      ['Inspector', 'Is there a cleanout for the main drain?', 'Yes, beside the back porch.'],
      ['Builder', 'Is anyone living there now?'],
    ],
    bids: [
      [
        'Builder',
        290,
        '2-3 days',
        'I know these foundations well. I would like to see underneath first.',
        { needsSiteVisit: true, siteVisitCost: 45, qualifications: ['Bonded'] },
      ],
      [
        'Inspector',
        340,
        'Same day',
        'That includes a camera down the main drain.',
        { qualifications: ['Licensed professional', 'Insured'] },
      ],
    ],
    chat: [
      'Has the house been leveled before?',
      'Once, about ten years ago. I can send the invoice.',
      'That would help, thank you.',
    ],
  },
  {
    hoursAgo: 17,
    creator: 'Builder',
    task: [
      'Logo and yard sign for a small builder',
      'Design',
      300,
      'Remote',
      'Flexible',
      'One color, readable from a passing car. I need print-ready files.',
    ],
  },
  {
    hoursAgo: 12,
    creator: 'Landlord',
    task: [
      'Measure and sketch a fourplex',
      'Home Appraisal',
      520,
      'New Braunfels, TX',
      'Next week',
      'For a refinance. All four units are occupied, so visits must be in one afternoon.',
    ],
    more: { requirements: ['Experience required'] },
  },
  {
    hoursAgo: 9,
    creator: 'Agent',
    drawings: [2, 1],
    task: [
      'Drone and twilight photos of a lake house',
      'Real Estate Photography',
      400,
      'Leander, TX',
      'Next week',
      'Thirty-five photos, with the dock from the water.',
    ],
    bids: [
      [
        'Photographer',
        420,
        'Within 24 hours',
        'Weather permitting. A second evening is free if it clouds over.',
        { depositPercentage: 25 },
      ],
    ],
  },
  {
    hoursAgo: 7,
    creator: 'Homeowner',
    task: [
      'Carry a sofa up one flight',
      'Moving & Labor',
      45,
      'Cedar Park, TX',
      'Tomorrow',
      'I will take the other end. There is one tight turn.',
    ],
    more: { requirements: ['Heavy lifting'] },
  },
  {
    hoursAgo: 5,
    creator: 'Agent',
    task: [
      'Re-inspect repairs before closing',
      'Home Inspection',
      150,
      'Round Rock, TX',
      'Next week',
      'Six items from your last report. The receipts will be on the counter.',
    ],
    more: address('Call from the driveway.'),
    invites: 'Inspector',
  },
  {
    hoursAgo: 3,
    creator: 'Landlord',
    task: [
      'Pull the deed history for a rural lot',
      'Title Services',
      120,
      'Bastrop, TX',
      'Flexible',
      'Back to 1970, with any easements. The county office has the older books on paper only.',
    ],
    more: { requirements: ['Must have vehicle'] },
  },
  {
    hoursAgo: 0.5,
    creator: 'Agent',
    drawings: [0],
    task: [
      'Radon and moisture test in a basement',
      'Home Inspection',
      225,
      'Austin, TX',
      'Next week',
      'A hillside house with a finished lower floor. Leave the monitor for 48 hours.',
    ],
    more: address('Use the lower door, by the garage.'),
  },
];
