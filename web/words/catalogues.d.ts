declare module 'virtual:catalogues' {
  /** For each language but English, the addresses of its messages: those of the first screen, and the rest. */
  export const CATALOGUES: Record<string, { start: string; rest: string } | undefined>;
}
