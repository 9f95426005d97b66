import type { Report, Summary } from '../core/model/report.js';
import { SEVERITIES } from '../core/model/severity.js';
import { count, listOf } from '../core/model/text.js';
import { TARGET_GROUPS } from '../core/targets/registry.js';

/** Such as "2 errors" and "1 warning"; a severity without findings is omitted. */
export function severityCounts(summary: Summary): string[] {
  const present = SEVERITIES.toReversed().filter((severity) => summary[`${severity}s`] > 0);
  return present.map((severity) => count(summary[`${severity}s`], severity));
}

/** The start of a sentence, such as "Checked 2 tools in 1 file against anthropic". */
export function whatWasChecked({ summary, files, targets }: Report): string {
  const against = targets.length > 0 ? ` against ${listOf(withGroups(targets))}` : '';
  const sources = files.filter(({ source }) => source !== undefined).length;
  const places = [
    ...(sources === 0 || summary.files > sources ? [count(summary.files - sources, 'file')] : []),
    ...(sources > 0 ? [count(sources, 'source')] : []),
  ];
  const { tools, responseFormats } = summary;
  const subjects = [
    ...(tools > 0 || responseFormats === 0 ? [count(tools, 'tool')] : []),
    ...(responseFormats > 0 ? [count(responseFormats, 'response format')] : []),
  ];
  return `Checked ${listOf(subjects)} in ${listOf(places)}${against}`;
}

/** With the name of a group instead of its members, if all are there. */
function withGroups(targets: readonly string[]): readonly string[] {
  return [...TARGET_GROUPS].reduce((ids, [group, members]) => {
    const others = ids.filter((id) => !members.some((member) => member.id === id));
    return ids.length - others.length === members.length ? [group, ...others] : ids;
  }, targets);
}

export function generatedFilesAre(amount: number, state: 'up to date' | 'out of date'): string {
  return `${count(amount, 'generated file is', 'generated files are')} ${state}.`;
}

export function unreadCount({ unread }: Summary): string | false {
  return unread > 0 && `${count(unread, 'tool was', 'tools were')} not checked.`;
}
