import { msg } from '../../values/words/message';

export const WORK_REPORT_REFUSALS = {
  'outline.shape': msg('An outline has a list of sections, each with a title and items.'),
  'outline.too-many': msg('An outline can have {sections} sections and {items} items.'),
  'outline.too-long': msg('This outline has too much text. Shorten or remove some items.'),
  'outline.few-choices': msg('“{item}” needs at least two choices.'),
  'outline.id-taken': msg('The id {id} is used twice, or is reserved. An id cannot be only digits.'),

  'template.not-found': msg('Template not found.'),
  'template.built-in': msg('A built-in template cannot be changed. Save a copy of it.'),
  'template.too-many': msg('You can keep {max} templates. Delete one first.'),
  'template.empty': msg('A template needs at least one section.'),
  'template.or-own': msg('Give a template or your own sections, and not both.'),

  'work-report.item-shape': msg('Name the item by its id, or by its place from 1.'),
  'work-report.no-such-part': msg('The report has no such section or item.'),
  'work-report.nothing-to-add': msg('Give a section or a template to add.'),
  'work-report.too-much-added': msg(
    'No more can be added to this report. It takes up to {sections} sections and {items} items.',
  ),
  'work-report.agreed-part': msg(
    'The task creator asked for this, so it stays. Mark it N/A if it does not apply.',
  ),
  'work-report.changed-since': msg('This was changed on another device, so it was not removed.'),
  'work-report.not-empty': msg(
    'Something is recorded in this. To remove that too, send its digest as “seen”.',
  ),
  'work-report.severity-without-defect': msg('Only a defect has a severity.'),
  'work-report.tick-on-defect': msg(
    'This item has a defect, which a check mark cannot clear. Change its result.',
  ),
  'work-report.takes-no-answer': msg('This item takes a result and a note, and no written answer.'),
  'work-report.not-number': msg('Write one number in digits, such as 72 or 1,250.5.'),
  'work-report.too-many-photos': msg('A report can have {max} photos.'),
  'work-report.no-such-photo': msg('That photo is not on this item. It may have been removed.'),
  'work-report.mark-shape': msg('Each mark has a shape, and x1, y1, x2 and y2 from 0 to 1.'),
  'work-report.too-many-marks': msg('A photo can have {max} marks.'),
  'work-report.defect-shape': msg('A defect is named by its report’s taskId and its entryId.'),
  'work-report.no-such-defect': msg('That defect is not in a report of yours.'),
  'work-report.has-task': msg('A task has already been posted for this defect.'),
  'work-report.photo-left-defect': msg(
    'One of these photos is no longer part of the defect. Remove it, and post the task again.',
  ),

  'signature.exists': msg('That signature already exists.'),
  'signature.not-found': msg('Signature not found.'),
  'signature.too-many': msg('A report can have {max} signatures.'),
  'signature.strokes-shape': msg(
    'Strokes are up to {max} points in whole numbers, with a semicolon between strokes: “0,80 40,10;20,50 60,50”.',
  ),
  'signature.snapshot-shape': msg('Send the report’s snapshot as it was given, or leave it out.'),
};
