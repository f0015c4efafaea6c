export const code = (text: string) => `\`${text}\``;

export const table = (headings: string[], rows: string[][]) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export const page = (...blocks: string[]) => `${blocks.join('\n\n')}\n`;
