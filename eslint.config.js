import { join } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { wordsPlugin } from './scripts/words/eslint-rules.mjs';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**'];
/** Files that a tool loads by their default export. */
const CONFIGS = ['**/*.config.{js,mjs,ts}', 'tests/support/*cluster-setup.ts'];

const NO_EXPORT_ALL = { selector: 'ExportAllDeclaration', message: 'Import a name from its own file.' };

const IMPURE = 'shared/ is pure: take the time and any ids as arguments.';
const IMPURE_GLOBALS = [
  ...['crypto', 'performance', 'globalThis', 'queueMicrotask', 'requestAnimationFrame'],
  ...['setTimeout', 'setInterval', 'setImmediate', 'clearTimeout', 'clearInterval'],
];

// React's rules, and those that need types, are in .oxlintrc.json, which runs them in a tenth of the time.
export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  globalIgnores(['web/public']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    // tsc checks the names of TypeScript's libraries, which the parser would declare again for each file.
    languageOptions: { parserOptions: { lib: [] } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-restricted-syntax': ['error', NO_EXPORT_ALL],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.nodeBuiltin } },
  {
    ignores: CONFIGS,
    rules: {
      'no-restricted-exports': [
        'error',
        { restrictDefaultExports: { direct: true, named: true, defaultFrom: true, namedFrom: true } },
      ],
    },
  },
  {
    files: ['web/**/*.tsx'],
    ignores: ['web/ui/browser/redirect.tsx'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'react-router-dom', importNames: ['Link', 'NavLink'], message: 'Use web/ui/link.' },
        { name: 'react-router-dom', importNames: ['Navigate'], message: 'Use web/ui/browser/redirect.' },
      ],
    },
  },
  {
    files: ['web/{ui,session,queries,forms,mutations,domain,registry,features,app}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { words: wordsPlugin },
    rules: { 'words/through-catalogue': 'error' },
  },
  {
    files: [
      'shared/words/**/*.ts',
      'shared/domain/alerts/{admit,notification,raise,task-news}.ts',
      'sync-server/channels/**/!(entities).ts',
      'sync-server/modules/account-mail/account-letters.ts',
      'sync-server/modules/{mail,sms,web-push}-alerts/{channel,texts,keywords,numbers,send}.ts',
      'web/service-worker/*.ts',
    ],
    ignores: TESTS,
    plugins: { words: wordsPlugin },
    rules: { 'words/through-catalogue': 'error' },
  },
  {
    files: ['shared/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS.map((name) => ({ name, message: IMPURE }))],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: IMPURE },
        { object: 'Math', property: 'random', message: IMPURE },
      ],
      'no-restricted-syntax': [
        'error',
        NO_EXPORT_ALL,
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: IMPURE },
        { selector: 'CallExpression[callee.name="Date"]', message: IMPURE },
      ],
    },
  },
  {
    files: [
      'shared/{values,kernel,protocol,domain,registry}/**/*.ts',
      'sync-server/{platform/http,platform/sessions,sync,api,modules}/**/*.ts',
      'web/{replica,http,files,web-push,sync}/**/*.ts',
    ],
    ignores: [
      ...TESTS,
      'shared/values/places/{us-states,quick-picks,town-index}.ts',
      '**/user-agent.ts',
      'shared/values/input/vocabulary.ts',
    ],
    plugins: { words: wordsPlugin },
    rules: { 'words/only-codes': 'error' },
  },
  {
    files: ['**/{index,util,utils}.{js,mjs,ts,tsx}', '**/{util,utils}/**/*.{js,mjs,ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Program',
          message: 'No barrels and no utils: name a file and its folder for their job.',
        },
      ],
    },
  },
);
