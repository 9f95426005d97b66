import { openText, type Editable } from './editable.js';
import { isEditedCopy } from './expected.js';
import { Layout } from './layout.js';
import { rewrite } from './rewrite.js';
import { AliasMap } from './alias-map.js';
import { Style } from './style.js';
import type { FixGroup } from './fix-groups.js';

/** Every trial parses the file again, so the search for a faulty fix is bounded by the text that it may read. */
const TRIAL_CHARACTERS = 8_000_000;
const FEWEST_TRIALS = 8;

/** The safety net: an edited text counts only once it has been read back and found to be what was meant. */
export class FixVerifier {
  text: string;
  admitted: FixGroup[] = [];
  rejected: FixGroup[] = [];
  private readonly style: Style;
  private trialsLeft: number;

  constructor(
    private readonly name: string,
    private readonly file: Editable,
    private readonly sharing: AliasMap,
  ) {
    this.text = file.layout.text;
    this.style = new Style(file.layout);
    this.trialsLeft = Math.max(FEWEST_TRIALS, TRIAL_CHARACTERS / this.text.length);
  }

  /** Tries all at once, which nearly always holds, and otherwise each half. */
  async admit(units: FixGroup[]): Promise<void> {
    if (units.length === 0) return;
    const together = [...this.admitted, ...units];
    const text = this.trialsLeft-- > 0 ? await this.verifiedText(together) : undefined;
    if (text !== undefined) [this.text, this.admitted] = [text, together];
    else if (units.length === 1 || this.trialsLeft <= 0) this.rejected = [...this.rejected, ...units];
    else {
      const half = Math.floor(units.length / 2);
      await this.admit(units.slice(0, half));
      await this.admit(units.slice(half));
    }
  }

  private async verifiedText(units: readonly FixGroup[]): Promise<string | undefined> {
    const { layout, documents } = this.file;
    const steps = units.flatMap((unit) => unit.steps);
    const text = rewrite(layout, this.style, steps);
    if (text === undefined) return undefined;
    const edited = await openText(this.name, text);
    if (typeof edited === 'string' || commentsOf(edited.layout) !== commentsOf(layout)) return undefined;
    const stores = this.sharing.stores.map(({ document, member }) => [document, member.name]);
    const edits = units.flatMap((unit) => unit.edits);
    return isEditedCopy(edited.documents, documents, edits, stores) ? text : undefined;
  }
}

/** A comment may move with its member, and be indented anew. */
function commentsOf(layout: Layout): string {
  const comments = layout.commentsIn(layout.root);
  return comments
    .map((comment) => comment.replace(/\s+/g, ' ').trim())
    .sort()
    .join('\n');
}
