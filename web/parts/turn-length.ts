const counted = (count: number, unit: string) => (count ? `${count} ${unit}${count === 1 ? '' : 's'}` : '');

export const turnLength = (minutes: number) =>
  `${counted(Math.floor(minutes / 60), 'hour')} ${counted(minutes % 60, 'minute')}`.trim();
