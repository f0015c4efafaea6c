import { existsSync } from 'node:fs';

const entry = new URL('../dist/server/main.js', import.meta.url);
if (!existsSync(entry)) {
  console.error(
    'This copy of Nearhand has no build. In a checkout, run `npm run build`. ' +
      'Otherwise install it again without --ignore-scripts, or from the file that `npm pack` makes.',
  );
  process.exit(1);
}

// It only applies to what is loaded afterwards.
process.setSourceMapsEnabled(true);
await import(entry.href);
