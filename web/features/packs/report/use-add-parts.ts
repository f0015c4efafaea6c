import type { OutlineItem } from '../../../../shared/domain/outlines/outline';
import { isRefused } from '../../../../shared/values/refusals/refusal';
import { jobInput } from '../../../domain/hires/job-parties';
import { useSend, type Sent } from '../../../mutations/use-send';
import { toast } from '../../../ui/overlays/toast';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { usePlace } from '../filling/place';

export interface Parts {
  name?: string;
  /** One with no title is a section that the report has, which gains the items. */
  sections: { id: string; title?: string; items: OutlineItem[] }[];
  after?: string;
}

/** Adds sections or items, and goes to the first of them. */
export function useAddParts(): (parts: Parts) => Promise<Sent> {
  const { agreement } = useFilling();
  const send = useSend();
  const [, goTo] = usePlace();
  return async (parts) => {
    const sections = parts.sections.map((section) => ({ title: '', ...section }));
    const input = { ...jobInput(agreement), ...parts, sections };
    const result = await send({ name: 'workReport.add', input }, { about: agreement.task.title });
    const [section] = sections;
    const first = section?.title ? section : section?.items[0];
    if (first && !isRefused(result)) goTo(first.id);
    return result;
  };
}

/** The same for a button with no form around it. */
export function useRepeat(): (parts: Parts) => void {
  const add = useAddParts();
  return (parts) =>
    void add(parts).then((result) => {
      if (isRefused(result))
        toast({
          title: t('Failed to add to the report'),
          description: said(result.refusal.message),
          tone: 'danger',
        });
    });
}
