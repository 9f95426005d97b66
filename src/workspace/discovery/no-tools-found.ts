import type { Path } from '../../core/model/json/path.js';
import { listOf, quote, quoteAll } from '../../core/model/text.js';
import { reportOnFile, type RunContext } from '../context.js';
import { existsIn, isWithin } from '../files/paths.js';
import type { Project } from '../project.js';

interface Warning {
  message: string;
  /** The setting in the config; undefined for a flag or an Action input. */
  at: Path | undefined;
}

/**
 * `include` and targets say that there are tools. Without a warning, moving a folder would silently turn the check off.
 */
export async function warnOfNoTools(context: RunContext): Promise<void> {
  const {
    project,
    report: { summary },
  } = context;
  const { options, config, configPath } = project;
  // A hook is given only the staged files, and most commits touch no tools.
  if (
    options.ignoreUnknown ||
    options.sources?.length ||
    (options.command === 'sync' && options.outDir === undefined)
  )
    return;
  const foundNothing =
    summary.files + summary.unread + summary.errors + summary.warnings + summary.baselined === 0;
  const help = 'Check the paths. Git-ignored, excluded and generated files are not searched.';
  for (const { message, at } of foundNothing ? unmetSettings(project) : await missingFolders(project)) {
    const diagnostic = { rule: 'no-tools', atMost: 'warning', message, help } as const;
    if (at && configPath)
      reportOnFile(context, configPath, { ...diagnostic, document: config.document, at: [0, ...at] });
    else reportOnFile(context, options.cwd, diagnostic);
  }
}

function unmetSettings({ options, config }: Project): Warning[] {
  const include = options.paths.length === 0 ? (config.include ?? []) : [];
  if (include.length > 0)
    return [{ message: `No tools were found in ${quoteAll(include, 'or')}.`, at: ['include'] }];
  const targets = (options.targets ?? config.targets ?? []).map(({ id }) => id);
  const message = `No tools were found to check against ${listOf(targets, 'and', 3)}.`;
  return targets.length > 0 ? [{ message, at: options.targets ? undefined : ['targets'] }] : [];
}

/** Tools under one pattern must not hide that the folder of another pattern is missing. */
async function missingFolders({ options, config: { include = [] }, home }: Project): Promise<Warning[]> {
  if (include.length < 2 || options.paths.length > 0 || !isWithin(options.cwd, home)) return [];
  const { isException, parsePattern } = await import('../../core/config/globs.js');
  const exists = existsIn(home);
  return include.flatMap((pattern, index) => {
    const { base } = parsePattern(pattern.replace(/^\/+/, ''), exists);
    if (isException(pattern) || exists(base)) return [];
    return {
      message: `No tools were found in ${quote(base)}, which does not exist.`,
      at: ['include', index],
    };
  });
}
