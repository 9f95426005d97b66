import { isObject } from '../../../core/model/json/value.js';
import type { SetupStep } from '../../../core/model/setup-step.js';
import { likeliest, type Ecosystem, type Package } from './ecosystem.js';

const LOCK_FILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCK_FILES;
const MANAGERS = Object.keys(LOCK_FILES) as Manager[];

const STDIO = /StdioServerTransport|serveStdio|["']stdio["']/;

export const node: Ecosystem = {
  manifests: ['package.json'],
  codeFile: /\.[cm]?[jt]sx?$/,
  mcpLibrary: /"(@modelcontextprotocol\/(sdk|server)|fastmcp|mcp-framework)"\s*:/,
  makesServer:
    /new (\w+\.)?(McpServer|MCPServer|FastMCP|StdioServerTransport)\b|\bListToolsRequestSchema,|["']tools\/list["'],/,
  agentLibrary: /(from |require\()["'](ai|@openai\/agents(-core)?|langchain|@langchain\/core)["'/]/,
  makesTool:
    /^export (default|const \w+(:.*)? =) ([[{]|(new )?[\w.]*[tT]ool\b)|^const \w+ = (new )?\w*[tT]ool\(/m,

  server(pkg, files) {
    const speakers = files.filter((file) => STDIO.test(pkg.text(file)));
    const entry = entryOf(pkg, speakers)?.replace(/^\.\//, '');
    if (entry === undefined) return undefined;
    const { manager, root, steps } = installation(pkg);
    // In a workspace, the root's script also builds the packages that this one needs.
    const builder = [root, pkg].find((each) => each.json('package.json', 'scripts', 'build'));
    const needsBuild = builder && !(files.includes(entry) && !/(^|\/)bin\/|^cli\./.test(entry));
    const isTypeScript = /\.[cm]?ts$/.test(entry);
    return {
      words: [...(!isTypeScript ? ['node'] : manager === 'bun' ? ['bun'] : ['npx', 'tsx']), entry],
      steps: needsBuild ? [...steps, builder.run(`${manager} run build`)] : steps,
      isHttp: speakers.length === 0,
    };
  },

  module: (pkg) => ({ steps: installation(pkg).steps }),
};

function entryOf(pkg: Package, speakers: readonly string[]): string | undefined {
  const field = (...path: string[]): string | undefined => {
    const value = pkg.json('package.json', ...path);
    return typeof value === 'string' ? value : undefined;
  };
  const bins = pkg.json('package.json', 'bin');
  const bin = likeliest(isObject(bins) ? Object.keys(bins) : [], field('name')?.replace(/.*\//, '') ?? '');
  const started = /\b(?:node|tsx|ts-node|bun)\b[^&|;]*?\s(\S+\.[cm]?[jt]s)(?:\s|$)/.exec(
    field('scripts', 'start') ?? '',
  );
  return field('bin') ?? (bin && field('bin', bin)) ?? started?.[1] ?? speakers[0] ?? field('main');
}

function installation(pkg: Package): { manager: Manager; root: Package; steps: SetupStep[] } {
  const root = pkg.nearest(Object.values(LOCK_FILES).flat()) ?? pkg;
  const pinned = root.json('package.json', 'packageManager');
  const isLocked = (each: Manager): boolean => LOCK_FILES[each].some((file) => root.has(file));
  const manager =
    MANAGERS.find((each) => typeof pinned === 'string' && pinned.startsWith(`${each}@`)) ??
    MANAGERS.find(isLocked) ??
    'npm';
  const versionFile = ['.nvmrc', '.node-version'].find((file) => root.has(file));
  const setUpNode: SetupStep = {
    uses: 'actions/setup-node@v6',
    with: versionFile ? { 'node-version-file': root.placeOf(versionFile) } : { 'node-version': 'lts/*' },
  };
  const pnpm: SetupStep = {
    uses: 'pnpm/action-setup@v4',
    with: pinned ? { package_json_file: root.placeOf('package.json') } : { version: '10' },
  };
  const setUp = {
    npm: [setUpNode],
    pnpm: [pnpm, setUpNode],
    yarn: pinned
      ? [setUpNode, { run: 'npm install --global --force corepack', isForRunner: true }]
      : [setUpNode],
    bun: [setUpNode, { uses: 'oven-sh/setup-bun@v2' }],
  };
  const isModernYarn = manager === 'yarn' && root.text('yarn.lock').includes('__metadata:');
  const locked =
    manager === 'npm' ? 'npm ci' : `${manager} install --${isModernYarn ? 'immutable' : 'frozen-lockfile'}`;
  return {
    manager,
    root,
    steps: [...setUp[manager], root.run(isLocked(manager) ? locked : `${manager} install`)],
  };
}
