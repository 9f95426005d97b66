import type { Entry } from '../files/entry.js';
import { statOf } from '../files/paths.js';

/** A place that may contain sources, but cannot be read. Its tools must not be treated as deleted. */
export interface Gap {
  path: string;
  message: string;
  help: string;
}

/** A gap, and the generated files that may contain tools from it. */
export interface PlannedGap extends Gap {
  mayFeed(output: string): boolean;
}

const OR_EXCLUDE = 'If it contains no sources, add it to "exclude".';

/** Undefined for a file, and for a link to one. */
export function gapAt(entry: Entry): Gap | undefined {
  const gap = (message: string, help: string): Gap => ({ path: entry.path, message, help });
  switch (entry.kind) {
    case 'file':
      return undefined;
    case 'sparse':
      return gap('The sparse checkout excludes this file.', 'Add it with "git sparse-checkout add".');
    case 'absent-submodule':
      return gap('This submodule is not checked out.', `Run "git submodule update --init". ${OR_EXCLUDE}`);
    case 'unreadable-folder':
      return gap(`This folder cannot be read: ${entry.reason}.`, `Make it readable. ${OR_EXCLUDE}`);
    case 'link': {
      const target = statOf(entry.path);
      if (!target) return gap('This link is broken.', 'Restore what it points to, or delete it.');
      if (!target.isDirectory()) return undefined;
      return gap('This link to a folder is not followed.', `Name the link itself as a source. ${OR_EXCLUDE}`);
    }
  }
}

/** For a file that an ignore file matches, in a repository that git refuses. */
export function mayBeTracked(path: string): Gap {
  return {
    path,
    message: 'Git refuses this repository, so it is not known whether this git-ignored file is tracked.',
    help: 'Run "git status" to see why. If the file is not a source, add it to "exclude".',
  };
}
