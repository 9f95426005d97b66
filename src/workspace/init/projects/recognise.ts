import { basename, dirname, join, parse, posix } from 'node:path';
import type { Source } from '../../../core/config/source.js';
import { groupBy, unique } from '../../../core/model/collections.js';
import type { SetupStep } from '../../../core/model/setup-step.js';
import { isWithin, pathFrom } from '../../files/paths.js';
import { findCodeFiles } from '../../sources/code-files.js';
import { Package, type Ecosystem } from './ecosystem.js';
import { go } from './go.js';
import { node } from './node.js';
import { python } from './python.js';
import { registered } from './server-json.js';

/** The sources that would list a project's tools, and what must be done before they can run. */
export interface Programs {
  sources: ProposedSource[];
  /** Who gets their tools, as far as the project shows that. */
  targets: string[];
  steps: SetupStep[];
  /** How many more were found than are proposed. */
  leftOut: number;
}

export interface ProposedSource extends Source {
  /** The format in which it lists its tools, so that a snapshot loses nothing. */
  format: string;
}

interface Found {
  source: ProposedSource;
  targets: string[];
  steps: SetupStep[];
}

export const MCP_CLIENTS = 'mcp-clients';

/** The packages through which the AI SDK and LangChain hand a provider the schemas unchanged. */
const ADAPTERS = {
  'openai-chat': /(@ai-sdk\/|@langchain\/|langchain[-_])(openai|azure)["'\s<>=~]/,
  anthropic: /(@ai-sdk\/|@langchain\/|langchain[-_])anthropic\b/,
};
const OPENAI_AGENTS = /["']@openai\/agents|^(from|import) agents\b/m;

const ECOSYSTEMS = [node, python, go];
const MOST_SOURCES = 10;
const USUAL_URL = 'http://127.0.0.1:3000/mcp';

/** Recognises MCP servers and agents by reading files. `toolFiles` hold tools that a library builds. */
export async function recognise(cwd: string, top: string, toolFiles: readonly string[]): Promise<Programs> {
  const { own } = await findCodeFiles({ root: cwd, globs: undefined, entries: [] });
  const withTools = new Set(toolFiles.map((path) => join(cwd, path)));
  const found = ECOSYSTEMS.flatMap((ecosystem) => {
    const byFolder = groupBy(
      own.filter((path) => ecosystem.codeFile.test(path)),
      (path) => dirname(path),
    );
    const byPackage = groupBy(
      byFolder,
      ([folder]) => new Package(folder, top).nearest(ecosystem.manifests)?.folder,
    );
    return [...byPackage].flatMap(([folder, groups]) => {
      if (folder === undefined || !isWithin(cwd, folder)) return [];
      const paths = groups.flatMap(([, group]) => group);
      const pkg = new Package(folder, top);
      const from = (all: string[]): string[] => all.map((path) => pathFrom(folder, path));
      const sources =
        serverIn(pkg, ecosystem, from(paths)) ??
        modulesIn(pkg, ecosystem, from(paths.filter((path) => withTools.has(path))));
      return sources.map((each) => ({ ...each, source: inFolder(each.source, pathFrom(cwd, folder)) }));
    });
  });
  const kept = found.slice(0, MOST_SOURCES);
  const steps = new Map(kept.flatMap((each) => each.steps.map((step) => [JSON.stringify(step), step])));
  return {
    sources: withDistinctNames(kept.map(({ source }) => source)),
    targets: unique(kept.flatMap(({ targets }) => targets)),
    steps: [...steps.values()],
    leftOut: found.length - kept.length,
  };
}

/** A command starts in `cwd`, but a module's path starts at the config. */
function inFolder(source: ProposedSource, folder: string): ProposedSource {
  return { ...source, cwd: folder || undefined, module: source.module && posix.join(folder, source.module) };
}

function serverIn(pkg: Package, ecosystem: Ecosystem, files: readonly string[]): Found[] | undefined {
  const entry = registered(pkg);
  const isServer =
    entry ??
    (dependsOn(pkg, ecosystem, ecosystem.mcpLibrary) &&
      files.some((file) => ecosystem.makesServer.test(pkg.text(file))));
  const launch = isServer ? ecosystem.server(pkg, files) : undefined;
  if (!launch) return undefined;
  const words = [...launch.words, ...(entry?.words.filter((word) => word !== launch.words.at(-1)) ?? [])];
  const source = {
    name: serverName(pkg),
    format: 'mcp',
    server: words.every((word) => /^[\w@./:=-]+$/.test(word)) ? words.join(' ') : words,
    url: entry?.url ?? (launch.isHttp && !entry ? USUAL_URL : undefined),
    env: entry && Object.keys(entry.env).length > 0 ? entry.env : undefined,
  };
  return [{ source, targets: [MCP_CLIENTS], steps: launch.steps }];
}

function modulesIn(pkg: Package, ecosystem: Ecosystem, files: readonly string[]): Found[] {
  if (!ecosystem.module) return [];
  const { steps, python } = ecosystem.module(pkg);
  const targets = Object.entries(ADAPTERS).flatMap(([target, adapter]) =>
    dependsOn(pkg, ecosystem, adapter) ? target : [],
  );
  return files
    .filter((file) =>
      [ecosystem.agentLibrary, ecosystem.makesTool].every((sign) => sign?.test(pkg.text(file))),
    )
    .map((module) => {
      const { name, dir } = parse(module);
      const isTelling = dir === '' || !/^(index|__init__)$/.test(name);
      const format = OPENAI_AGENTS.test(pkg.text(module)) ? 'openai-responses' : 'mcp';
      return {
        source: { name: plain(isTelling ? name : basename(dir)), format, module, python },
        targets,
        steps,
      };
    });
}

function dependsOn(pkg: Package, { manifests }: Ecosystem, library: RegExp): boolean {
  return manifests.some((manifest) => library.test(pkg.text(manifest)));
}

/** Clients put it before each tool's name, so it is kept as short as users will make it. */
function serverName(pkg: Package): string {
  const declared = [pkg.json('server.json', 'name'), pkg.json('package.json', 'name')].find(Boolean);
  const parts = typeof declared === 'string' ? declared.split('/').reverse() : [];
  const names = [...parts, basename(pkg.folder)].map((part) =>
    plain(part.replace(/.*\./, '').replace(/(?<![a-z])(mcp|server)(?![a-z])/gi, '')),
  );
  return names.find((name) => name !== FALLBACK_NAME) ?? FALLBACK_NAME;
}

const FALLBACK_NAME = 'app';

function plain(name: string): string {
  return (name.match(/[a-z\d]+/gi) ?? [FALLBACK_NAME]).join('-');
}

function withDistinctNames(sources: readonly ProposedSource[]): ProposedSource[] {
  const taken: string[] = [];
  return sources.map((source) => {
    const choices = [source.name, ...sources.map((_, i) => `${source.name}-${i + 2}`)];
    const name = choices.find((each) => !taken.includes(each)) ?? source.name;
    taken.push(name);
    return { ...source, name };
  });
}
