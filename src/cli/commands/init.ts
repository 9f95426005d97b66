import { posix } from 'node:path';
import { NEW_CONFIG } from '../../core/config/config.js';
import { groupBy } from '../../core/model/collections.js';
import { UserError } from '../../core/model/errors.js';
import type { Report } from '../../core/model/report.js';
import { count, listOf } from '../../core/model/text.js';
import { listOfChoices } from '../../core/model/unknown-name.js';
import { USUAL_TARGETS } from '../../workspace/init/config-text.js';
import { commandsToCheck } from '../../core/pipeline/coverage.js';
import { initialise, type Initialised } from '../../workspace/init/init.js';
import { MCP_CLIENTS, type Programs } from '../../workspace/init/projects/recognise.js';
import { coloursFor } from '../../report/colours.js';
import { safeLine } from '../../report/safe-text.js';
import { hooksSnippet, workflowSnippet } from '../../report/snippets.js';
import { parseArguments } from '../arguments.js';
import type { Io } from '../io.js';

const MAX_FILES_SHOWN = 3;

export async function init(args: string[], io: Io): Promise<number> {
  if (parseArguments('init', args, {}).positionals.length > 0)
    throw new UserError('init takes no paths. Run it in the folder that should get the config.');
  const result = await initialise(io.cwd);
  const { bold } = coloursFor(io.out);
  const { programs } = result.proposal;
  const hasSources = programs.sources.length > 0;
  // A server may list any tool of the project, and a module lists its own.
  const unread = result.report.unread.filter(
    ({ file }) => !programs.sources.some(({ server, module }) => server ?? module === file),
  );
  const hasOthers = result.report.files.length + unread.length > 0;
  const sections = [
    ...(hasSources ? [programsFound(programs)] : []),
    ...(hasOthers || !hasSources ? [whatWasFound({ ...result.report, unread, findings: [] })] : []),
    whatWasWritten(result),
    hasSources ? stepsToRun(programs, result.place) : nextStep(result.report),
    [
      'To check pull requests, save this as .github/workflows/tooldef.yml:',
      '',
      ...workflowSnippet(result.place, hasSources ? programs.steps : undefined),
    ],
    ['To check commits, add this to .pre-commit-config.yaml:', '', ...hooksSnippet(result.place)],
  ];
  const texts = sections.map(([title = '', ...lines]) =>
    [bold(safeLine(title)), ...lines.map(safeLine)].join('\n'),
  );
  io.out.write(`${texts.join('\n\n')}\n`);
  return 0;
}

function whatWasFound(report: Report): string[] {
  const { files, summary } = report;
  const [first] = report.unread;
  const unread =
    first &&
    `${count(report.unread.length, 'tool is', 'tools are')} built at run time, as in ${first.file}:${first.line}. To check such tools, run ${commandsToCheck(first.file)}.`;
  if (files.length === 0) return [unread ?? 'Found no tool definitions.'];
  const formats = [...groupBy(files, ({ format }) => format)].map(([format, group]) => {
    const paths = group.map(({ path }) => path);
    return `  ${format}: ${listOf(paths, 'and', MAX_FILES_SHOWN)}`;
  });
  return [
    `Found ${count(summary.tools, 'tool')} in ${count(summary.files, 'file')}.`,
    ...formats,
    ...(unread ? [unread] : []),
  ];
}

function programsFound({ sources, leftOut }: Programs): string[] {
  const servers = sources.filter(({ server }) => server).length;
  const kinds = [
    [servers, 'MCP server'],
    [sources.length - servers, 'module'],
  ] as const;
  return [
    `Found ${listOf(kinds.flatMap(([number, kind]) => (number > 0 ? count(number, kind) : [])))} with tools that only running can show. Nothing was run.`,
    ...sources.map(({ name, server, module, url, cwd }) => {
      const start = [server ?? module ?? []].flat().join(' ');
      return `  ${name}: ${start}${server && cwd ? `, in ${cwd}` : ''}${url ? `. Check that it listens at ${url}` : ''}`;
    }),
    ...(leftOut > 0 ? [`  ${leftOut} more can be added under "sources" in the same way.`] : []),
  ];
}

function stepsToRun({ steps }: Programs, place: string): string[] {
  const commands = steps.flatMap((step) => {
    if (!('run' in step) || step.isForRunner) return [];
    const folder = posix.relative(`/${place}`, `/${step.folder ?? ''}`);
    return folder ? `${step.run}  # in ${folder}` : step.run;
  });
  return [
    'Next: review "sources", write the snapshot and check the tools. Commit the generated files.',
    ...[...commands, 'tooldef sync --run', 'tooldef check --run'].map((command) => `  ${command}`),
  ];
}

function whatWasWritten({
  proposal: { include, testFolders, needsTargets, programs, catalogs },
}: Initialised): string[] {
  const { sources, targets } = programs;
  const notes = [
    include.length > 0 && `Only ${listOf(include)} will be searched for tools.`,
    targets.length > 0 && `The tools are checked for ${listOf(targets)}.`,
    targets.includes(MCP_CLIENTS) && `${MCP_CLIENTS} means every MCP client that tooldef knows.`,
    targets.length === 0 &&
      !needsTargets &&
      sources.length > 0 &&
      'Set "targets" to the providers that you use, unless the code names them.',
    sources.some(({ env }) => env) && 'The variables that server.json requires have placeholder values.',
    needsTargets &&
      targets.length === 0 &&
      `MCP tools can reach any provider, so the targets are ${listOfChoices(USUAL_TARGETS)}.`,
    testFolders.length > 0 &&
      `It suggests excluding ${listOf(testFolders, 'and', MAX_FILES_SHOWN)}, as test data.`,
    catalogs !== undefined &&
      `"tooldef sync" can keep the tools in ${listOf(catalogs.outputs.map(({ path }) => path))} up to date: see the last lines of the config.`,
  ];
  return [`Wrote ${NEW_CONFIG}.`, ...notes.flatMap((note) => (note ? `  ${note}` : []))];
}

function nextStep({ summary: { files, errors, warnings, fixable }, unread }: Report): string[] {
  if (files + errors + warnings === 0 && unread.length > 0)
    return ['Next: export those tools, and name their file as a "module" under "sources".'];
  if (errors + warnings === 0) {
    return [
      files > 0
        ? 'Next: commit it. "tooldef check" passes.'
        : 'Next: add a tool file, and run "tooldef check".',
    ];
  }
  return [
    `Next: run "tooldef check" to see ${count(errors, 'error')} and ${count(warnings, 'warning')}.`,
    ...(fixable > 0 ? [`  "tooldef check --fix" fixes ${count(fixable, 'finding')}.`] : []),
  ];
}
