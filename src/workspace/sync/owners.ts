import { reportOnFile, type RunContext } from '../context.js';
import type { OtherConfig } from './other-configs.js';
import type { Plan } from './plan.js';
import type { ExpectedFile } from './plan.js';

/** Keeps a run from deleting or overwriting what another config in the same folder generates. */
export class Owners {
  private others: Promise<OtherConfig[]> | undefined;
  private readonly reported = new Set<OtherConfig>();

  constructor(
    private readonly context: RunContext,
    private readonly plan: Plan,
  ) {}

  async mayBelongToOther(path: string): Promise<boolean> {
    const owners = (await this.otherConfigs()).filter((other) => other.mayOwn(path));
    const [owner] = owners;
    if (owner && owners.every(({ isValid }) => !isValid) && !this.reported.has(owner)) {
      this.reported.add(owner);
      const message = 'This config is not valid, so no generated file that may belong to it is deleted.';
      reportOnFile(this.context, owner.path, {
        rule: 'unreadable-file',
        message,
        atMost: 'warning',
        help: 'Pass it to --config to see what is wrong, or move it to another folder.',
      });
    }
    return owner !== undefined;
  }

  /** Reports another config that writes this path for another target, or from a source that this run lacks. */
  async reportConflict({ path, target }: ExpectedFile): Promise<boolean> {
    const conflicting = (await this.otherConfigs()).find((other) => {
      const output = other.outputAt(path);
      return (
        output && (output.target !== target || output.sources.some((source) => !this.plan.isSource(source)))
      );
    });
    if (!conflicting) return false;
    const message = `${this.context.project.show(conflicting.path)} also generates this file, from other sources or for another target.`;
    reportOnFile(this.context, path, {
      rule: 'generated-conflict',
      message,
      help: 'Give each a different path, or overwrite it with --force.',
    });
    return true;
  }

  /** Looked for only once something is to be overwritten or deleted. */
  private otherConfigs(): Promise<OtherConfig[]> {
    const { project } = this.context;
    return (this.others ??= import('./other-configs.js').then((module) => module.findOtherConfigs(project)));
  }
}
