import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import {
  compileWhole,
  drawIconsWith,
  precomputed,
  preloadFont,
  secondRouterFor,
  shakeDexie,
  shakeRouter,
} from './scripts/building/opening-plugins.mjs';
import { buildDir, projectRoot } from './scripts/paths.mjs';
import { words } from './scripts/words/vite-plugin.mjs';

/** Icons, hooks and interface parts, apart from those that bring a library with them. */
const isLightPart = (path: string) =>
  /\/(lucide-react|web\/(ui|session|queries|forms))\//.test(path) &&
  !/(dialog|menu|combo-field|discard-button|use-fetched)\.tsx?$/.test(path);

/** The subjects' parts, apart from those that a visitor's pages use and those that bring a library. */
const isMembersPart = (path: string) =>
  /\/web\/(domain|mutations)\//.test(path) &&
  !/\/domain\/(help|accounts|places|web-push)\/|(name|task)-fields|money-words|calendar/.test(path);

/** What every visit loads after its first screen, with all that it imports. */
const isLoadedLater = (path: string) =>
  /\/web\/(app|retry|replica|http|files|sync)\/|\/(toaster|photo-tile|coverage-note|no-results|virtual-list)\./.test(
    path,
  ) && !/menus?\.tsx$|account-summary/.test(path);

/** Matches the files whose paths end in these names. */
const named = (names: string) => new RegExp(`/(${names.trim().split(/\s+/).join('|')})\\.tsx?$`);

/**
 * Small files that load together. A group takes along what it imports, unless an earlier group has it:
 * so parts come before pages, and `small-parts`, which a visitor loads, names none that imports a subject.
 */
const LATER_GROUPS = {
  'small-parts': named(`property-path typed-outline spellings money-words site-footer check-place turns
    public-place-hint amount-bars words/chat words/job-status words/alert-settings csv/csv
    alert-settings/email search/people`),
  'use-fetched': named('use-fetched password-again'),
  'account-parts': named(`name-fields credential-fields use-oidc submit-credentials credentials-form`),
  menu: named('overlays/menu person-menu account-menu phone-menus'),
  'combo-field': named('combo-field location-field'),
  'member-parts': named(`become-both-button address-dialog share-report-button report-dialog request-dialog
    review-dialog anonymous-review question-dialogs reason-dialog bids/descriptors place-bid-dialog
    edit-bid-dialog`),
  'job-parts': named('agreed-terms task-history counter-history pay-actions contact-links'),
  'profile-parts': named(
    'user-type-choices service-rows picture-editor languages-spoken payment-preferences',
  ),
  'task-fields': named('task-fields edit-task-dialog'),
  'push-parts': named('home-screen-steps use-push-state use-push-actions more-alerts'),
  'sign-in': named('login-page logout-page forgot-password-page'),
  'opened-links': named(
    'shared-task-page published-profile-page public-address confirm-email-page first-admin-page join-team-page password-link-pages',
  ),
  'my-work': /\/web\/features\/(my-work|batch)\//,
  money: /\/web\/features\/(earnings|spending)\//,
  properties: named('properties-page property-page compare-page'),
  'sync-dialogs': named('sync-dialog set-aside-dialog'),
};

export default defineConfig({
  root: join(projectRoot, 'web'),
  cacheDir: join(projectRoot, 'node_modules/.vite'),
  resolve: {
    alias: [
      // The same release, without the helpers for browsers that could not run the app anyway.
      { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
      // pdfkit would bring every font format, and the shaping of scripts that the font lacks.
      { find: /^fontkit$/, replacement: 'fontkit/core' },
    ],
  },
  // pdfkit needs `import.meta`.
  worker: { format: 'es' },
  build: {
    outDir: join(buildDir, 'web'),
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The page itself preloads no module, which is all that the polyfill is for.
    modulePreload: { polyfill: false },
    // The town table is large, and loads only when a place is typed.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        // Left alone, each small shared part becomes a file of its own, and each file costs a request.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 1 },
            // Apart from the rest, which takes far longer to run.
            { name: 'controls', test: /\/(tab-bar|browse-filters)\.tsx$/ },
            { name: 'rest', test: isLoadedLater },
            { name: 'parts', test: isLightPart, minShareCount: 2 },
            { name: 'subjects', test: isMembersPart, minShareCount: 3 },
            ...Object.entries(LATER_GROUPS).map(([name, test]) => ({ name, test })),
          ],
        },
      },
    },
  },
  plugins: [
    words(),
    precomputed(join(projectRoot, 'shared/registry/stored-shape.ts')),
    shakeDexie,
    shakeRouter,
    secondRouterFor(join(projectRoot, 'web/app/other-pages.tsx')),
    compileWhole(/^(index|controls|parts|subjects|task-page)$/),
    preloadFont(/figtree-latin-wght/),
    drawIconsWith(join(projectRoot, 'web/ui/look/draw-icon.tsx')),
    react(),
    tailwindcss(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      // The patterns below already match the icons.
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*.{js,css,html,woff2,ttf,svg,png,json}'],
        // Not every browser runs a service worker that is a module.
        rollupFormat: 'iife',
      },
      manifest: {
        id: '/',
        name: 'Nearhand',
        short_name: 'Nearhand',
        start_url: '/',
        scope: '/',
        display: 'standalone',
        theme_color: '#0f5f56',
        background_color: '#f8f6f1',
        icons: [
          { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
