import { openText, type Editable } from './editable.js';
import { isEditedCopy } from './expected.js';
import { Layout } from './layout.js';
import { rewrite } from './edit-text.js';
import { AliasMap } from './alias-map.js';
import { Style } from './style.js';
import type { FixGroup } from './fix-groups.js';

/** Every trial parses the file again, so the search for a faulty fix is limited by the total text that it parses. */
const TRIAL_CHARACTERS = 8_000_000;
const MIN_TRIALS = 8;

/** An edited text is only accepted after it has been parsed again and has the expected values. */
export class FixVerifier {
  text: string;
  admitted: FixGroup[] = [];
  rejected: FixGroup[] = [];
  private readonly style: Style;
  private trialsLeft: number;

  constructor(
    private readonly name: string,
    private readonly file: Editable,
    private readonly aliases: AliasMap,
  ) {
    this.text = file.layout.text;
    this.style = new Style(file.layout);
    this.trialsLeft = Math.max(MIN_TRIALS, TRIAL_CHARACTERS / this.text.length);
  }

  /** Tries all fixes at once, which nearly always succeeds, and otherwise bisects. */
  admit(groups: FixGroup[]): void {
    if (groups.length === 0) return;
    const together = [...this.admitted, ...groups];
    const text = this.trialsLeft-- > 0 ? this.verifiedText(together) : undefined;
    if (text !== undefined) [this.text, this.admitted] = [text, together];
    else if (groups.length === 1 || this.trialsLeft <= 0) this.rejected = [...this.rejected, ...groups];
    else {
      const half = Math.floor(groups.length / 2);
      this.admit(groups.slice(0, half));
      this.admit(groups.slice(half));
    }
  }

  private verifiedText(groups: readonly FixGroup[]): string | undefined {
    const { layout, documents } = this.file;
    const steps = groups.flatMap((group) => group.steps);
    const text = rewrite(layout, this.style, steps);
    if (text === undefined) return undefined;
    const edited = openText(this.name, text);
    if (typeof edited === 'string' || commentsOf(edited.layout) !== commentsOf(layout)) return undefined;
    const stores = this.aliases.stores.map(({ document, member }) => [document, member.name]);
    const edits = groups.flatMap((group) => group.edits);
    return isEditedCopy(edited.documents, documents, edits, stores) ? text : undefined;
  }
}

/** A comment may move with its member, and be reindented. */
function commentsOf(layout: Layout): string {
  const comments = layout.commentsIn(layout.root);
  return comments
    .map((comment) => comment.replace(/\s+/g, ' ').trim())
    .sort()
    .join('\n');
}
