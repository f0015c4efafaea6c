import { normalizePath, runnerImport } from 'vite';

// Vite plugins that bring the first card sooner. One that stopped matching a library would make it later, or
// in the case of `secondRouterFor` fail every journey.

/** @typedef {import('vite').Plugin} Plugin */

/**
 * Builds a file as the values that it exports, without the code that works them out.
 * @type {(file: string) => Plugin}
 */
export const precomputed = (file) => ({
  name: 'precomputed',
  apply: 'build',
  enforce: 'pre',
  async load(id) {
    if (id !== normalizePath(file)) return null;
    /** @type {{ module: object }} */
    const { module } = await runnerImport(file);
    return Object.entries(module)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
      .join('\n');
  },
});

/**
 * React Router is one file, and does not mark its unused components as free to drop.
 * @type {Plugin}
 */
export const shakeRouter = {
  name: 'shake-router',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/react-router\/dist\// },
    handler: (code) => ({
      code: code
        .replace(/React\d*\.(forwardRef|memo|createContext)\(/g, '/* @__PURE__ */ $&')
        .replace(/^\w+\.displayName = .*/gm, '')
        .replace('isDataRoute ? useNavigateStable() : ', '')
        .replace(/^( +)(warning\()/gm, '$1false && $2')
        .replace('ENABLE_DEV_WARNINGS = true', 'ENABLE_DEV_WARNINGS = false'),
      map: { mappings: '' },
    }),
  },
};

/**
 * Dexie installs its cache of queries even where it is disabled, as `web/replica/database.ts` has it. At each opening
 * it also walks every index twice, in case the shape has changed without the version. Ours follows from the shape.
 * @type {Plugin}
 */
export const shakeDexie = {
  name: 'shake-dexie',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/dexie\/dist\// },
    handler: (code) => ({
      code: code
        .replace('this.use(cacheMiddleware);', '')
        .replace('adjustToExistingIndexNames(db, db._dbSchema, tmpTrans);', '')
        .replace('!verifyInstalledSchema(db, tmpTrans)', 'false'),
      map: { mappings: '' },
    }),
  },
};

const SECOND_COPY = '?second-copy';

const ROUTER_CONTEXTS = ['LocationContext', 'NavigationContext', 'RouteContext'];

/**
 * Gives this file its own copy of React Router, so that what only it uses is not in the first script.
 * The router keeps its state in contexts, which the copies share.
 * @type {(file: string) => Plugin}
 */
export const secondRouterFor = (file) => ({
  name: 'second-router',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(react-router|\.\/chunk-)/ },
    async handler(source, importer = '') {
      if (importer !== normalizePath(file) && !importer.endsWith(SECOND_COPY)) return null;
      const resolved = await this.resolve(source, importer.replace(SECOND_COPY, ''));
      return resolved && { ...resolved, id: resolved.id + SECOND_COPY };
    },
  },
  transform: {
    filter: { id: /\?second-copy$/, code: 'var RouteContext =' },
    handler: (code, id) => ({
      code:
        `import { ${ROUTER_CONTEXTS.join()} } from ${JSON.stringify(id.replace(SECOND_COPY, ''))};\n` +
        code.replace(new RegExp(`^var (${ROUTER_CONTEXTS.join('|')}) =`, 'gm'), 'var unused$1 ='),
      map: { mappings: '' },
    }),
  },
});

/**
 * Has Lucide's icons drawn by this file, without the names and keys that only Lucide's own components need.
 * @type {(file: string) => Plugin}
 */
export const drawIconsWith = (file) => ({
  name: 'draw-icons',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/lucide-react\/dist\/esm\/icons\// },
    handler: (code) => ({
      code: code
        .replace(/^import createLucideIcon from .*/m, `import { drawIcon } from ${JSON.stringify(file)};`)
        .replace('createLucideIcon(__iconData)', '/* @__PURE__ */ drawIcon(__iconData)')
        .replace(/\b(name|key): "[\w-]*",?|\bsize: 24,|\baliases: \[[^\]]*\],?/g, ''),
      map: { mappings: '' },
    }),
  },
});

/**
 * With this first line, Chromium compiles all of a chunk off the page's thread.
 * @type {(name: RegExp) => Plugin}
 */
export const compileWhole = (name) => ({
  name: 'compile-whole',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && name.test(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});

/**
 * A font that came after the first frame would have the page laid out twice.
 * @type {(name: RegExp) => Plugin}
 */
export const preloadFont = (name) => ({
  name: 'preload-font',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => name.test(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `/${file}` },
        injectTo: 'head',
      })),
});
