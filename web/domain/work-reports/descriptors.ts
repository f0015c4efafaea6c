import { outlineText } from '../../../shared/domain/outlines/outline';
import { findingText, RESULTS, SEVERITIES } from '../../../shared/domain/work-reports/finding';
import { msg } from '../../../shared/values/words/message';
import { ABOUT } from '../../mutations/about';
import type { Descriptors } from '../../mutations/descriptor';
import { typedSections } from '../../mutations/typed-outline';
import { said } from '../../words/said';
import { t } from '../../words/t';

const typedFinding = (...typed: unknown[]) =>
  said(findingText([...SEVERITIES, ...RESULTS].find((one) => typed.includes(one)) ?? ''));

export const WORK_REPORT_DESCRIPTORS = {
  'proof.save': {
    label: msg('Report entry'),
    failed: msg('Failed to save to the report'),
    topics: [ABOUT.photos],
    typed: ({ result, severity, answer, note, lists = {} }) => ({
      [t('Result')]: typedFinding(result, severity),
      [t('field::Answer')]: said(outlineText(String(answer ?? ''))),
      [t('Note')]: note,
      [t('Images added')]: Object.values(lists).flatMap((change) => change?.add ?? []).length,
      [t('Images removed')]: Object.values(lists).flatMap((change) => change?.remove ?? []).length,
    }),
  },
  'proof.editPhoto': {
    label: msg('Photo in a report'),
    failed: msg('Failed to change the photo'),
    typed: ({ caption, marks }) => ({ [t('field::Caption')]: caption, [t('Marks')]: marks?.length }),
  },
  'workReport.add': {
    label: msg('Addition to a report'),
    failed: msg('Failed to add to the report'),
    typed: ({ name, sections }) => ({
      [t('field::Report name')]: name,
      [t('Sections')]: typedSections(sections),
    }),
  },
  'workReport.rename': {
    label: msg('New name in a report'),
    failed: msg('Failed to rename'),
    typed: ({ label }) => ({ [t('New name')]: label }),
  },
  'workReport.remove': {
    label: msg('Removal from a report'),
    failed: msg('Failed to remove from the report'),
  },
  'workReport.sign': {
    label: msg('Signature'),
    failed: msg('Failed to save the signature'),
    typed: ({ name, role }) => ({ [t('field::Signer’s name')]: name, [t('field::Signer’s role')]: role }),
  },
  'workReport.voidSignature': {
    label: msg('Voiding a signature'),
    failed: msg('Failed to void the signature'),
  },
  'template.save': {
    label: msg('Report template'),
    sent: msg('Template saved'),
    failed: msg('Failed to save the template'),
    typed: ({ name, sections }) => ({
      [t('field::Report name')]: name,
      [t('Sections')]: typedSections(sections),
    }),
    form: { path: ({ n }) => `/templates?resend=${n}` },
  },
  'template.delete': {
    label: msg('Deleting a template'),
    sent: msg('Template deleted'),
    failed: msg('Failed to delete the template'),
  },
} satisfies Partial<Descriptors>;
