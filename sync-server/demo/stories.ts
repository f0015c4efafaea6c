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
export interface Story extends Omit<InputOf<'task.post'>, 'taskId'> {
  hoursAgo: number;
  creator: Someone;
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
    title: 'Buyer inspection of a two-story home',
    category: 'Home Inspection',
    budget: 450,
    location: 'Round Rock, TX',
    dueDate: 'This week',
    description: 'Four bedrooms, built in 1998. The option period ends on Friday.',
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
    title: 'Listing photos for a downtown condo',
    category: 'Real Estate Photography',
    budget: 250,
    location: 'Austin, TX',
    dueDate: 'Tomorrow',
    description: 'Twenty-five photos, with the balcony at dusk.',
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
    title: 'Roof and attic check after hail',
    category: 'Home Inspection',
    budget: 200,
    location: 'San Marcos, TX',
    dueDate: 'This week',
    description: 'A duplex. I need dated photos for the insurer.',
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
    title: 'Stage a living room and primary bedroom',
    category: 'Home Staging',
    budget: 900,
    location: 'Georgetown, TX',
    dueDate: 'Next week',
    description: 'A vacant ranch house. Light and neutral, for thirty days.',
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
    title: 'Replace twelve fence pickets and a gate latch',
    category: 'Handyman',
    budget: 180,
    location: 'Kyle, TX',
    dueDate: 'This week',
    description: 'Cedar, six feet high. The pickets are in the garage.',
    bids: [['Builder', 165, 'Within 4 hours', 'I will bring the latch and the screws.']],
    reaches: 'completed',
    reviews: { byCreator: [4, 'Solid work at a fair price.'], byDoer: [4, 'As described.'] },
  },
  {
    hoursAgo: 6 * DAYS,
    creator: 'Homeowner',
    title: 'Rehang a sticking front door',
    category: 'Handyman',
    budget: 90,
    location: 'Cedar Park, TX',
    dueDate: 'Tomorrow',
    description: 'It catches at the top, and the deadbolt no longer lines up.',
    bids: [['Builder', 85, 'Within 2 hours', 'Most likely the top hinge. An hour at most.']],
    reaches: 'completed',
    reviews: { byDoer: [5, 'Friendly, and paid on the spot.'] },
  },
  {
    hoursAgo: 5 * DAYS,
    creator: 'Agent',
    title: 'Pick up closing documents',
    category: 'Delivery',
    budget: 40,
    location: 'Austin, TX',
    dueDate: 'Today',
    description: 'One envelope, from the title office to ours.',
    reaches: 'cancelled',
  },
  {
    hoursAgo: 3 * DAYS,
    creator: 'Agent',
    title: 'Make-ready clean before an open house',
    category: 'Cleaning',
    budget: 220,
    location: 'Leander, TX',
    dueDate: 'This week',
    description: 'Three bedrooms, empty. Include the oven and the inside windows.',
    ...address('The key is with the neighbor on the left.'),
    bids: [['Stager', 210, 'Same day', 'Two of us, with our own supplies.']],
    chat: ['All finished. The oven took a while, but it came up well.'],
    reaches: 'done',
  },
  {
    hoursAgo: 30,
    creator: 'Agent',
    title: 'Check a crawl space for damp',
    category: 'Home Inspection',
    budget: 180,
    location: 'Dripping Springs, TX',
    dueDate: 'Next week',
    description: 'The buyers noticed a musty smell. There is no signal at the property.',
    drawings: [1],
    ...address('The gate code is 0000. The hatch is behind the water heater.'),
    checklist: ['Moisture readings at all four walls', 'Vapour barrier', 'Vents and drainage'],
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
    title: 'Move-out walkthroughs for three units',
    category: 'Property Management',
    budget: 240,
    location: 'San Marcos, TX',
    dueDate: 'Next week',
    description: 'Photograph each room against the move-in checklist, and collect the keys.',
    repeat: 'monthly',
    offerToLastDoer: true,
    bids: [['Builder', 260, 'Same day', 'I can price any repairs while I am there.']],
    counter: [245, 'The three units are next to each other.'],
  },
  {
    hoursAgo: 22,
    creator: 'Agent',
    title: 'Pre-listing inspection of a 1950s bungalow',
    category: 'Home Inspection',
    budget: 350,
    location: 'Austin, TX',
    dueDate: 'Next week',
    description:
      'Pier and beam, 1,400 square feet. The seller wants to know about the wiring and the drains before we list.',
    ...address('The lockbox is on the gas meter.'),
    requirements: ['Must be insured', 'Experience required'],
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
    title: 'Logo and yard sign for a small builder',
    category: 'Design',
    budget: 300,
    location: 'Remote',
    dueDate: 'Flexible',
    description: 'One color, readable from a passing car. I need print-ready files.',
  },
  {
    hoursAgo: 12,
    creator: 'Landlord',
    title: 'Measure and sketch a fourplex',
    category: 'Home Appraisal',
    budget: 520,
    location: 'New Braunfels, TX',
    dueDate: 'Next week',
    description: 'For a refinance. All four units are occupied, so visits must be in one afternoon.',
    requirements: ['Experience required'],
  },
  {
    hoursAgo: 9,
    creator: 'Agent',
    drawings: [2, 1],
    title: 'Drone and twilight photos of a lake house',
    category: 'Real Estate Photography',
    budget: 400,
    location: 'Leander, TX',
    dueDate: 'Next week',
    description: 'Thirty-five photos, with the dock from the water.',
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
    title: 'Carry a sofa up one flight',
    category: 'Moving & Labor',
    budget: 45,
    location: 'Cedar Park, TX',
    dueDate: 'Tomorrow',
    description: 'I will take the other end. There is one tight turn.',
    requirements: ['Heavy lifting'],
  },
  {
    hoursAgo: 5,
    creator: 'Agent',
    title: 'Re-inspect repairs before closing',
    category: 'Home Inspection',
    budget: 150,
    location: 'Round Rock, TX',
    dueDate: 'Next week',
    description: 'Six items from your last report. The receipts will be on the counter.',
    ...address('Call from the driveway.'),
    invites: 'Inspector',
  },
  {
    hoursAgo: 3,
    creator: 'Landlord',
    title: 'Pull the deed history for a rural lot',
    category: 'Title Services',
    budget: 120,
    location: 'Bastrop, TX',
    dueDate: 'Flexible',
    description: 'Back to 1970, with any easements. The county office has the older books on paper only.',
    requirements: ['Must have vehicle'],
  },
  {
    hoursAgo: 0.5,
    creator: 'Agent',
    drawings: [0],
    title: 'Radon and moisture test in a basement',
    category: 'Home Inspection',
    budget: 225,
    location: 'Austin, TX',
    dueDate: 'Next week',
    description: 'A hillside house with a finished lower floor. Leave the monitor for 48 hours.',
    ...address('Use the lower door, by the garage.'),
  },
];
