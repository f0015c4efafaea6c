import { linksIn } from './links';

/** Someone's text, in which web addresses can be tapped. */
export function LinkedText({ text }: { text: string }) {
  return linksIn(text).map((piece, index) =>
    piece.href ? (
      <a
        key={index}
        href={piece.href}
        dir="ltr"
        target="_blank"
        rel="noopener noreferrer nofollow"
        className="font-medium underline underline-offset-2 hover:no-underline"
      >
        {piece.text}
      </a>
    ) : (
      piece.text
    ),
  );
}
