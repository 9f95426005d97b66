import { context } from '@actions/github';
import type { Report } from '../core/model/report.js';
import { encodePath, repositoryPath } from '../report/annotation.js';
import type { Links } from '../report/markdown/section.js';
import type { Checkout } from './checkout.js';

function fileUrl(repository: string | undefined, ref: string | undefined, path: string): string | undefined {
  if (!repository || !ref || path.startsWith('../')) return undefined;
  return `${context.serverUrl}/${repository}/blob/${encodePath(ref)}/${encodePath(path)}`;
}

/** Lines link to the commit that was checked out, so they are right even when that is a merge. */
export function linksFor({ commit = context.sha, root }: Checkout, { generated }: Report): Links {
  const { GITHUB_REPOSITORY, GITHUB_ACTION_REPOSITORY, GITHUB_ACTION_REF } = process.env;
  // A local `uses: ./` has no repository or ref of its own.
  const rules = GITHUB_ACTION_REPOSITORY
    ? fileUrl(GITHUB_ACTION_REPOSITORY, GITHUB_ACTION_REF, 'docs/rules.md')
    : fileUrl(GITHUB_REPOSITORY, commit, 'docs/rules.md');
  const missing = new Set(generated.filter(({ status }) => status === 'missing').map(({ path }) => path));
  return {
    line(file, line) {
      const url = missing.has(file)
        ? undefined
        : fileUrl(GITHUB_REPOSITORY, commit, repositoryPath(file, root));
      return url && `${url}#L${line}`;
    },
    rule: (id) => rules && `${rules}#${id}`,
  };
}
