import { resolve } from 'node:path';
import { languageOf } from '../../core/code/syntax/language.js';
import type { Source } from '../../core/config/source.js';
import { UserError } from '../../core/model/errors.js';
import { quote } from '../../core/model/text.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import { listOfChoices } from '../../core/model/unknown-name.js';
import { convertInput } from '../../core/pipeline/convert.js';
import type { Input } from '../../core/pipeline/types.js';
import { TARGET_IDS, targetNamed } from '../../core/targets/registry.js';
import type { Target } from '../../core/targets/target.js';
import { CONTAINERS, type Container } from '../../core/model/tool-set.js';
import { conversionJson, conversionText } from '../../report/conversion.js';
import { safeJson } from '../../report/safe-text.js';
import { lazyBundler } from '../../workspace/bundle-source.js';
import { pathFrom, realPathOf, statOf } from '../../workspace/files/paths.js';
import { readBytes, reasonOf } from '../../workspace/files/read-file.js';
import { writeAtomically } from '../../workspace/files/write-file.js';
import { loadToolSet } from '../../workspace/load.js';
import { serialise } from '../../workspace/serialise.js';
import { commandLineSource } from '../../workspace/sources/runnable.js';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from '../../workspace/discovery/standard-input.js';
import { isModulePath, unwritableCode } from '../../core/write/output-syntax.js';
import { FLAG, oneOf, optionalTarget, parseArguments, VALUE } from '../arguments.js';
import type { Io } from '../io.js';
import { progressOn } from '../progress.js';
import { SOURCE_OPTIONS, sourcesIn } from '../source-options.js';
import { readStandardInput } from '../standard-input.js';

export async function convert(args: string[], io: Io): Promise<number> {
  const options = {
    to: VALUE,
    from: VALUE,
    at: VALUE,
    'server-name': VALUE,
    adapt: FLAG,
    verbose: FLAG,
    container: VALUE,
    output: VALUE,
    format: VALUE,
  };
  const { values, positionals } = parseArguments('convert', args, { ...options, ...SOURCE_OPTIONS });
  const [input, ...others] = [...positionals, ...sourcesIn(values)];
  if (input === undefined || others.length > 0) {
    throw new UserError(
      'convert takes one file, "-" for standard input, or one source to run. For many files, use "tooldef sync".',
    );
  }
  if (values.to === undefined)
    throw new UserError(`convert needs --to, with one of ${listOfChoices(TARGET_IDS, 'or')}.`);
  const request = {
    target: targetNamed(values.to),
    adapt: values.adapt ?? false,
    container: containerFor(values.output ?? '', oneOf('container', values.container, CONTAINERS)),
  };
  const isJson = oneOf('format', values.format, ['text', 'json']) === 'json';
  const output = values.output === '-' ? undefined : values.output;
  if (
    output !== undefined &&
    typeof input === 'string' &&
    input !== STANDARD_INPUT &&
    isSameFile(resolve(io.cwd, input), resolve(io.cwd, output))
  ) {
    throw new UserError(`--output ${quote(output)} is the input itself, and a source is never overwritten.`);
  }

  const result = convertInput(
    {
      ...(await readInput(input, io, optionalTarget(values.from), values.at)),
      serverName: values['server-name'],
    },
    request,
  );
  const text = result.output === null ? undefined : await serialise(result.output, output ?? '');
  if (text !== undefined && output !== undefined) await save(output, text, io);
  if (isJson) io.out.write(conversionJson(result));
  else {
    if (text !== undefined && output === undefined) io.out.write(safeJson(text));
    io.err.write(conversionText(result, { colour: io.err.colour, verbose: values.verbose }));
  }
  const hasErrors = [...result.inputProblems, ...result.outputProblems].some(
    ({ severity }) => severity === 'error',
  );
  return hasErrors || text === undefined ? 1 : 0;
}

function containerFor(output: string, asked: Container | undefined): Container | undefined {
  const refusal = unwritableCode(output);
  if (refusal) throw new UserError(refusal);
  if (!isModulePath(output)) return asked;
  if (asked === 'tools')
    throw new UserError('A module is always a list, so it cannot have --container tools.');
  return 'array';
}

function isSameFile(a: string, b: string): boolean {
  return statOf(a) !== undefined && realPathOf(a) === realPathOf(b);
}

async function readInput(
  input: string | Source,
  io: Io,
  from: Target | undefined,
  pointer?: string,
): Promise<Input> {
  if (pointer !== undefined && (typeof input !== 'string' || !pointer.startsWith('/')))
    throw new UserError('--at takes a JSON Pointer into a file, such as "/agents/0/skills".');
  if (typeof input !== 'string') return { toolSet: await runSource(input, io, from), from };
  const [name, bytes] =
    input === STANDARD_INPUT
      ? [STANDARD_INPUT_NAME, await readStandardInput(io)]
      : [pathFrom(io.cwd, resolve(io.cwd, input)), readInputFile(input, io)];
  const at = pointer === undefined ? undefined : [pointer];
  const options = { foundBy: 'named', from: from?.format, at, exact: true } as const;
  const toolSet =
    input !== STANDARD_INPUT && languageOf(input)
      ? await (await import('../../workspace/code/one-file.js')).readCodeFile(io.cwd, input, bytes, options)
      : await loadToolSet(name, bytes, options);
  const bundle = await lazyBundler(io.cwd)(toolSet);
  return { toolSet: bundle?.(toolSet) ?? toolSet, from };
}

async function runSource(source: Source, { cwd, err }: Io, from: Target | undefined): Promise<ToolSet> {
  const { toolSetFromSource } = await import('../../workspace/sources/source-tool-set.js');
  const progress = progressOn(err);
  progress?.waitFor([source.name]);
  return toolSetFromSource(commandLineSource(source, cwd), { cwd, from }).finally(progress?.clear);
}

function readInputFile(input: string, { cwd }: Io): Uint8Array {
  try {
    return readBytes(resolve(cwd, input));
  } catch (error) {
    throw new UserError(`${quote(input)} cannot be read: ${reasonOf(error)}.`);
  }
}

async function save(output: string, text: string, { cwd }: Io): Promise<void> {
  const path = resolve(cwd, output);
  try {
    await writeAtomically(path, text);
  } catch (error) {
    throw new UserError(`${quote(output)} cannot be written: ${reasonOf(error)}.`);
  }
}
