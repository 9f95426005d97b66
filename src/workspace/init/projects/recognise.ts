import { basename, dirname, join, parse, posix } from 'node:path';
import type { Source } from '../../../core/config/source.js';
import { groupBy, unique } from '../../../core/model/collections.js';
import type { SetupStep } from '../../../core/model/setup-step.js';
import type { ListedTool } from '../../../core/pipeline/inventory.js';
import { isWithin, pathFrom } from '../../files/paths.js';
import { findCodeFiles } from '../../sources/find-code.js';
import { Package, type Ecosystem } from './ecosystem.js';
import { go } from './go.js';
import { node } from './node.js';
import { python } from './python.js';
import { registered } from './server-json.js';

/** The sources that would list a project's tools, and what must be done before they can run. */
export interface Programs {
  sources: Source[];
  /** The targets that receive their tools, as far as the project shows. */
  targets: string[];
  steps: SetupStep[];
  /** The number of sources that were found but not proposed. */
  leftOut: number;
}

interface Found {
  source: Source;
  steps: SetupStep[];
}

export const MCP_CLIENTS = 'mcp-clients';

/** The packages through which the AI SDK and LangChain reach a provider, by the API that each calls by default. */
const ADAPTERS = {
  'openai-responses': /@ai-sdk\/(openai|azure)"/,
  'openai-chat': /(@langchain\/|langchain[-_])openai\b/,
  anthropic: /(@ai-sdk\/|@langchain\/|langchain[-_])anthropic\b/,
  'gemini-declarations': /@ai-sdk\/google\b|(@langchain\/|langchain[-_])google[-_](genai|vertexai)/,
};

const ECOSYSTEMS = [node, python, go];
const MAX_SOURCES = 10;
const USUAL_URL = 'http://127.0.0.1:3000/mcp';

/** Finds the targets of a project's tools, and the programs that can list the tools that are only known at run time. */
export async function recognise(cwd: string, top: string, tools: readonly ListedTool[]): Promise<Programs> {
  const { own } = await findCodeFiles({ root: cwd, globs: undefined, entries: [] });
  const byFile = groupBy(tools, ({ file }) => join(cwd, file));
  const packages = ECOSYSTEMS.flatMap((ecosystem) => {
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
      const [pkg, files] = [new Package(folder, top), paths.map((path) => pathFrom(folder, path))];
      const ownTools = paths.flatMap((path) => byFile.get(path) ?? []);
      return { pkg, ecosystem, files, tools: ownTools, isServer: isServer(pkg, ecosystem, files) };
    });
  });

  const found = packages.flatMap(({ pkg, ecosystem, files, tools: ownTools, isServer }) => {
    // A server without tools of its own gets them from another package.
    const served = isServer && ownTools.length === 0 ? tools : ownTools;
    const unknown = served.filter(hasUnknownSchema);
    if (served.length > 0 && unknown.length === 0) return [];
    const modules = unique(unknown.map(({ file }) => pathFrom(pkg.folder, join(cwd, file))));
    const sources = isServer ? serverIn(pkg, ecosystem, files) : modulesIn(pkg, ecosystem, modules);
    return sources.map((each) => ({ ...each, source: inFolder(each.source, pathFrom(cwd, pkg.folder)) }));
  });
  const targets = packages.flatMap(({ pkg, ecosystem, tools: ownTools, isServer }) =>
    isServer
      ? MCP_CLIENTS
      : Object.entries(ADAPTERS).flatMap(([target, adapter]) =>
          ownTools.length > 0 && dependsOn(pkg, ecosystem, adapter) ? target : [],
        ),
  );
  const kept = found.slice(0, MAX_SOURCES);
  const steps = new Map(kept.flatMap((each) => each.steps.map((step) => [JSON.stringify(step), step])));
  return {
    sources: withDistinctNames(kept.map(({ source }) => source)),
    targets: unique(targets),
    steps: [...steps.values()],
    leftOut: found.length - kept.length,
  };
}

/** A few unknown values inside a schema are not worth an install and a build on every run. */
function hasUnknownSchema({ unknown }: ListedTool): boolean {
  return unknown.some(({ pointer }) => '/inputSchema/properties'.startsWith(pointer));
}

function isServer(pkg: Package, ecosystem: Ecosystem, files: readonly string[]): boolean {
  return (
    registered(pkg) !== undefined ||
    (dependsOn(pkg, ecosystem, ecosystem.mcpLibrary) &&
      files.some((file) => ecosystem.makesServer.test(pkg.text(file))))
  );
}

/** A command starts in `cwd`, but a module's path starts at the config. */
function inFolder(source: Source, folder: string): Source {
  return { ...source, cwd: folder || undefined, module: source.module && posix.join(folder, source.module) };
}

function serverIn(pkg: Package, ecosystem: Ecosystem, files: readonly string[]): Found[] {
  const [entry, launch] = [registered(pkg), ecosystem.server(pkg, files)];
  if (!launch) return [];
  const words = [...launch.words, ...(entry?.words.filter((word) => word !== launch.words.at(-1)) ?? [])];
  const source = {
    name: serverName(pkg),
    server: words.every((word) => /^[\w@./:=-]+$/.test(word)) ? words.join(' ') : words,
    url: entry?.url ?? (launch.isHttp && !entry ? USUAL_URL : undefined),
    env: entry && Object.keys(entry.env).length > 0 ? entry.env : undefined,
  };
  return [{ source, steps: launch.steps }];
}

function modulesIn(pkg: Package, ecosystem: Ecosystem, files: readonly string[]): Found[] {
  if (!ecosystem.module) return [];
  const { steps, python } = ecosystem.module(pkg);
  return files
    .filter((file) =>
      [ecosystem.agentLibrary, ecosystem.makesTool].every((sign) => sign?.test(pkg.text(file))),
    )
    .map((module) => {
      const { name, dir } = parse(module);
      const isTelling = dir === '' || !/^(index|__init__)$/.test(name);
      return { source: { name: plain(isTelling ? name : basename(dir)), module, python }, steps };
    });
}

function dependsOn(pkg: Package, { manifests }: Ecosystem, library: RegExp): boolean {
  return manifests.some((manifest) => library.test(pkg.text(manifest)));
}

/** Clients prefix each tool's name with it, so it is kept as short as users would make it. */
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

function withDistinctNames(sources: readonly Source[]): Source[] {
  const taken: string[] = [];
  return sources.map((source) => {
    const choices = [source.name, ...sources.map((_, i) => `${source.name}-${i + 2}`)];
    const name = choices.find((each) => !taken.includes(each)) ?? source.name;
    taken.push(name);
    return { ...source, name };
  });
}
