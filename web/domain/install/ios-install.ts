import { useUnsentWork } from '../../mutations/use-work';

/** Only Safari's engine has `standalone`, and only on iOS does it come with a touch screen. */
export const isIosTab = () =>
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** An installed iOS app has storage of its own, so work that is still waiting would stay behind in this tab. */
export function useNothingWaiting(): boolean | undefined {
  const work = useUnsentWork();
  return work && !work.waiting.length && !work.waitingUploads.length;
}
