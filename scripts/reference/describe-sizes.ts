import { FILE_LIMITS as FILE } from '../../shared/domain/files/limits';
import { IMPORT_LIMITS as IMPORT } from '../../shared/domain/managing/limits';
import { OUTLINE_LIMITS as OUTLINE } from '../../shared/domain/outlines/limits';
import { LICENSES_PER_PROFILE } from '../../shared/domain/people/license';
import { DOCUMENT_LIMITS as DOCUMENTS } from '../../shared/domain/people/verification';
import { HANDLE_LIMITS as HANDLE } from '../../shared/domain/public-pages/handle';
import { MOST_IN_BATCH } from '../../shared/domain/tasks/post-batch';
import { MAX_ASSISTANTS, MAX_OWNERS } from '../../shared/domain/teams/team';
import { REPORT_LIMITS as REPORT } from '../../shared/domain/work-reports/limits';
import { MAX_INPUT_LENGTH } from '../../shared/protocol/constants';
import { LIMITS } from '../../shared/values/input/limits';
import { MAX_CENTS } from '../../shared/values/money/money';
import { page, table } from './markdown';

const written = (limit: number | string) => limit.toLocaleString('en-US');
const megabytes = (bytes: number) => `${written(bytes / 2 ** 20)} MB`;
const megapixels = (pixels: number) => `${pixels / 1e6} megapixels`;

const section = (title: string, unit: string, limits: Record<string, number | string>) => [
  `## ${title}`,
  table(
    ['What', unit],
    Object.entries(limits).map(([what, limit]) => [what, written(limit)]),
  ),
];

const TEXTS = {
  'A name': LIMITS.name,
  'An email address': LIMITS.email,
  'A password': LIMITS.password,
  'A handle': HANDLE.most,
  'A service’s description': LIMITS.serviceDescription,
  'A search': LIMITS.search,
  'A title': LIMITS.title,
  'A description': LIMITS.description,
  'A location': LIMITS.location,
  'A street address': LIMITS.streetAddress,
  'Access notes': LIMITS.accessNotes,
  'A contact’s name': LIMITS.contactName,
  'A contact’s phone': LIMITS.contactPhone,
  'A requirement, a payment method or a checklist’s item': LIMITS.listEntry,
  'Payment terms': LIMITS.paymentTerms,
  'A bid’s message': LIMITS.bidMessage,
  'A message': LIMITS.message,
  'A question, or its answer': LIMITS.question,
  'A review': LIMITS.review,
  'A reason': LIMITS.reason,
  'A change’s scope, a dispute’s reason, or a report’s note or answer': LIMITS.note,
  'A section’s title': OUTLINE.title,
  'An item’s label': OUTLINE.label,
  'A choice': OUTLINE.choice,
  'A caption': REPORT.caption,
  'A PDF’s name': FILE.name,
  'An outline, as JSON': OUTLINE.size,
  'One queued change, as JSON': MAX_INPUT_LENGTH,
};

const COUNTS = {
  'An amount': `$${written(MAX_CENTS / 100)}`,
  'Requirements, or payment methods': LIMITS.listLength,
  'Items of a checklist': LIMITS.checklist,
  'Bids on a task': LIMITS.bidsPerTask,
  'Edits and reopenings of a task': LIMITS.editsPerTask,
  'Edits of a bid': LIMITS.editsPerBid,
  'Counter-offers on a bid': LIMITS.countersPerBid,
  'Questions on a task': LIMITS.questionsPerTask,
  'Questions on it from one person': LIMITS.questionsPerAsker,
  'Change orders on a job': LIMITS.changeOrdersPerJob,
  'Steps in a job’s history, before arranging stops': LIMITS.stepsPerJob,
  'Sections of an outline': OUTLINE.sections,
  'Items of an outline': OUTLINE.items,
  'Choices of an item': OUTLINE.choices,
  'Sections that the doer adds': REPORT.addedSections,
  'Items that the doer adds': REPORT.addedItems,
  'Signatures on a report': REPORT.signatures,
  'Points in a signature': REPORT.strokePoints,
  Templates: OUTLINE.templates,
  Services: LIMITS.services,
  'Licenses and policies': LICENSES_PER_PROFILE,
  'Alert keywords': LIMITS.keywords,
  Favorites: LIMITS.favourites,
  'Blocked people': LIMITS.blocked,
  'Handles that one account can use': HANDLE.perAccount,
  'Other versions kept of a task’s or a profile’s texts': LIMITS.otherVersions,
  'Properties in a batch': MOST_IN_BATCH,
  'Rows in an import': IMPORT.rows,
  'Assistants of an owner': MAX_ASSISTANTS,
  'Owners of an assistant': MAX_OWNERS,
};

const { shortSide, longSide, pixels } = FILE.longImage;

const FILES = {
  'A file as picked': `${megabytes(FILE.bytes)} and ${megapixels(FILE.pixels)}`,
  'An imported file': megabytes(IMPORT.bytes),
  'An ID document': megabytes(DOCUMENTS.bytes),
  'A stored photo': `${written(FILE.side)} px a side, with a thumbnail of ${FILE.thumbnailSide}`,
  'A long screenshot, as stored': `${written(shortSide)} by ${written(longSide)} px, and ${megapixels(pixels)}`,
  'Photos on a task': FILE.perTask,
  'Files in a message': FILE.perMessage,
  'Photos in a portfolio': FILE.perPortfolio,
  'Photos on a report’s item': `${REPORT.photosPerItem}, or ${REPORT.keptPerItem} from two devices`,
  'Photos in a report': `${REPORT.photosPerJob}, or ${written(REPORT.keptPerJob)} from two devices`,
  'Marks on a photo': REPORT.marks,
  'Uses of one file': FILE.uses,
  'One user’s files': megabytes(FILE.bytesPerUser),
  'Their unfinished uploads': megabytes(FILE.unfinishedBytes),
};

export const describeSizes = () =>
  page(
    '# Sizes',
    `Input over a limit is refused with the cause, and nothing typed is lost. Removed questions, sections and items, and
voided signatures, still count. The operator’s page has [rates and the caps on new accounts](../operating/limits.md).
\`npm run openapi\` writes this page from the rules’ own numbers.`,
    ...section('Texts', 'Characters', TEXTS),
    ...section('Counts', 'At most', COUNTS),
    ...section('Files', 'At most', FILES),
    `The photos of reports have [a share of their own](../operating/settings.md#limits-and-delays), and [some
formats](../operating/limits.md#memory) take fewer pixels.`,
  );
