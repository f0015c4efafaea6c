const PLAIN = /^[ -_a-~\n]*$/;

/** The form in which text is compared and searched: "zoe" finds "Zoë", and "kid's" finds "kid’s". */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .replace(/[‘’‚‛ʻʼʹ′´`｀]/g, "'")
    .replace(/[“”„‟«»″]/g, '"')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .toLowerCase()
    .replaceAll('ς', 'σ');
}
