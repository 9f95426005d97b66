import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Source } from '../../../core/config/source.js';
import { valueAt } from '../../../core/model/json/path.js';
import type { Json } from '../../../core/model/json/value.js';
import type { SetupStep } from '../../../core/model/setup-step.js';
import { pathFrom, statOf } from '../../files/paths.js';
import { readOptionalFile } from '../../files/read-file.js';

/** What `init` knows about the projects of one language. */
export interface Ecosystem {
  /** The files that mark a package's folder. */
  manifests: string[];
  codeFile: RegExp;
  /** Matches a manifest that depends on an MCP library. Clients do too, so the code must also match. */
  mcpLibrary: RegExp;
  /** Matches code that creates a server. */
  makesServer: RegExp;
  /** Matches code that imports a library whose tools a `module` source can list. */
  agentLibrary?: RegExp;
  /** Matches code that creates a tool on import. A tool that a function creates later cannot be listed. */
  makesTool?: RegExp;
  /** How to start the server. `files` are the package's code, from its folder. */
  server(pkg: Package, files: readonly string[]): Launch | undefined;
  /** What a module needs before it can be imported. */
  module?(pkg: Package): Pick<Source, 'python'> & { steps: SetupStep[] };
}

export interface Launch {
  words: string[];
  steps: SetupStep[];
  /** Nothing indicates that it uses stdio. */
  isHttp?: boolean;
}

/** A folder with a manifest, inside a repository whose root is `top`. */
export class Package {
  constructor(
    readonly folder: string,
    private readonly top: string,
  ) {}

  /** Its path from the root of the repository, where a workflow's steps start. */
  get place(): string {
    return pathFrom(this.top, this.folder);
  }

  placeOf(file: string): string {
    return pathFrom(this.top, join(this.folder, file));
  }

  has(file: string): boolean {
    return statOf(join(this.folder, file)) !== undefined;
  }

  text(file: string): string {
    return readOptionalFile(join(this.folder, file));
  }

  json(file: string, ...path: string[]): Json | undefined {
    return valueAt(parse(this.text(file)) as Json | undefined, path);
  }

  /** The nearest folder, from this one upward, that has one of these files, such as a workspace's lock file. */
  nearest(files: readonly string[]): Package | undefined {
    if (files.some((file) => this.has(file))) return this;
    return this.place === '' ? undefined : new Package(join(this.folder, '..'), this.top).nearest(files);
  }

  run(command: string): SetupStep {
    return { run: command, folder: this.place };
  }
}

/** Of several programs, the one that is most likely the server. */
export function likeliest(names: readonly string[], project: string): string | undefined {
  const tests = [(name: string) => name === project, (name: string) => /mcp|server/i.test(name), () => true];
  return tests.flatMap((test) => names.filter(test))[0];
}
