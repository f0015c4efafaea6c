import { counted } from '../../ui/counted';

const some = (count: number, unit: string) => (count ? counted(count, unit) : '');

export const turnLength = (minutes: number) =>
  `${some(Math.floor(minutes / 60), 'hour')} ${some(minutes % 60, 'minute')}`.trim();
