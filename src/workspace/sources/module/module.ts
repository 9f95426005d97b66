import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CommandLine, Source } from '../../../core/config/source.js';
import { readJson } from '../../../core/documents/json/exact.js';
import { toJsonText } from '../../../core/model/json/text.js';
import type { Json } from '../../../core/model/json/value.js';
import { cut, quote } from '../../../core/model/text.js';
import { outputOf } from '../command.js';
import { EarlyExit, SourceFailure, type Listing } from '../listing.js';
import { splitCommandLine } from '../process/command-line.js';
import type { SourceRun } from '../source-run.js';
import { ANSWER_MARK, type Answer } from './answer.js';
import { definitionNameOf, toLists } from './lists.js';
import { preferServed } from './prefer-served.js';
import { findPython } from './python.js';
import { withRoutes } from './routes.js';
import { SCRIPTS } from './scripts.js';

const MISSING_PACKAGE = /ModuleNotFoundError|Cannot find (module|package) '[@\w]/;

const CHECK_REQUESTS =
  'For any framework, a test can pass its requests to lint(): see "Check requests in a test" in docs/library.md.';

/** Frameworks that the scripts do not know, by the start of the module that a program imports. */
const UNSUPPORTED: Readonly<Record<string, string>> = {
  'genkit|@genkit-ai': 'Genkit',
  'llamaindex|@llamaindex|llama_index': 'LlamaIndex',
  '@google/adk|google\\.adk': "Google's Agent Development Kit",
  '@strands-agents|strands': 'Strands Agents',
  '@voltagent': 'VoltAgent',
  '@inngest/agent-kit': 'AgentKit',
  '@tanstack/ai': 'TanStack AI',
  pydantic_ai: 'Pydantic AI',
  crewai: 'CrewAI',
  'autogen\\w*': 'AutoGen',
  smolagents: 'smolagents',
  semantic_kernel: 'Semantic Kernel',
  agent_framework: 'Microsoft Agent Framework',
  agno: 'Agno',
  haystack: 'Haystack',
  dspy: 'DSPy',
};

function unsupportedFrameworkIn(code: string): string | undefined {
  const isImported = (module: string): boolean =>
    new RegExp(String.raw`\b(?:from|import|require)[ (]+["']?(?:${module})\b`).test(code);
  return Object.entries(UNSUPPORTED).find(([module]) => isImported(module))?.[1];
}

/** Imports a module in a child process, where its own libraries convert its tools. */
export async function listFromModule(
  source: Source & { module: string },
  root: string,
  run: SourceRun,
): Promise<Listing> {
  const [, path = '', picked = ''] = /^(.*?)(?:#([^#/\\]+))?$/s.exec(source.module) ?? [];
  const file = resolve(root, path);
  if (!existsSync(file)) {
    const help = source.cwd && 'The path starts at the config, and not at "cwd".';
    throw new SourceFailure(`cannot start: there is no file ${quote(path)}`, help);
  }
  const loader = loaderFor(file, source.python, root, run);
  const output = await outputOf([...loader, file, picked], run);
  const answer = preferServed(readAnswer(output.toString()));
  const { skipped, failure } = answer;
  const tools = answer.tools.filter(({ isResponseFormat }) => !isResponseFormat);

  for (const { name, reason, isError, isResponseFormat } of skipped) {
    const [subject, cause] = [
      `has ${isResponseFormat ? 'a response format in' : 'the tool'} ${run.quote(name)}`,
      run.secrets.mask(reason).replace(/\.$/, ''),
    ];
    run.warnings.push({
      key: name,
      ...(isError
        ? {
            rule: 'conversion-error',
            predicate: `${subject}, for which its library throws an error: ${cause}`,
            help: 'Use only JSON types, such as a string in ISO format for a date.',
          }
        : {
            rule: 'source-skipped-tool',
            predicate: `${subject}, which is not checked: ${cause}`,
            help: `Export the definition that is sent, with a name and a JSON Schema. ${CHECK_REQUESTS}`,
          }),
    });
  }
  if (failure !== undefined) {
    const [headline = ''] = run.secrets.mask(failure).split('\n');
    const help = `Install the project's packages first, where ${quote(loader.slice(0, -1).join(' '))} finds them.`;
    throw new SourceFailure(cut(headline, 200), MISSING_PACKAGE.test(headline) ? help : undefined);
  }
  if (answer.tools.length === 0) {
    const framework = unsupportedFrameworkIn(readFileSync(file, 'utf8'));
    if (framework)
      throw new SourceFailure(`uses ${framework}, whose tools tooldef cannot load`, CHECK_REQUESTS);
    const help = `Export the tools or the server, name a function that returns them, as in "file#makeTools()", or use "server". ${CHECK_REQUESTS}`;
    const reason = skipped.length > 0 ? 'can be checked' : 'is among its exports';
    throw new SourceFailure(`lists no tools: none ${reason}`, help);
  }
  return {
    // As JSON Lines, in which each array is a separate list.
    text:
      toLists(tools)
        .map((list) => toJsonText(list, ''))
        .join('\n') || '[]',
    extension: '.jsonl',
    origins: tools.map(({ definition, ...origin }) => ({
      tool: definitionNameOf(definition) ?? '',
      file,
      ...origin,
    })),
    complete: (toolSet) => withRoutes(toolSet, answer),
  };
}

function loaderFor(file: string, python: CommandLine | undefined, root: string, run: SourceRun): string[] {
  const bundle = dirname(fileURLToPath(import.meta.url));
  if (/\.[cm]?[jt]sx?$/i.test(file)) return ['node', join(bundle, SCRIPTS.javascript)];
  if (!/\.py$/i.test(file)) {
    const help = 'For another language, use "server" or "command".';
    throw new SourceFailure('names a module that is not a TypeScript, JavaScript or Python file', help);
  }
  const [interpreter = findPython(dirname(file), run.cwd), ...options] = splitCommandLine(python ?? []);
  const program = /[/\\]/.test(interpreter) ? resolve(root, interpreter) : interpreter;
  return [program, ...options, join(bundle, SCRIPTS.python)];
}

function readAnswer(output: string): Answer<Json> {
  const start = output.lastIndexOf(ANSWER_MARK);
  if (start < 0) {
    const help = 'Start the program only when the module is run as the main one, or use "server".';
    throw new EarlyExit('exited while it was being imported', help);
  }
  const [line = ''] = output.slice(start + ANSWER_MARK.length).split('\n', 1);
  return readJson('', line).values[0] as unknown as Answer<Json>;
}
