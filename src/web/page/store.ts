import { messageOf } from '../../core/model/errors.js';
import type { RuleId } from '../../core/model/rule-id.js';
import type { Position } from '../../core/model/source-file.js';
import { count } from '../../core/model/text.js';
import { mayHoldTools } from '../../core/read/sniff.js';
import { EXAMPLES, FIRST_EXAMPLE } from '../state/examples.js';
import { openFile } from '../state/open-file.js';
import { DEFAULT_SETTINGS, type Inputs } from '../state/settings.js';
import { readLink, writeLink } from '../state/share-link.js';
import { InputEditor } from './editor/input-editor.js';
import { Runner } from './worker/runner.js';

/** A temporary message. One with `isError` stays until it is closed or the text changes. */
export interface Notice {
  text: string;
  isError?: boolean;
  /** Undoes what the message reports. */
  undo?: (() => void) | undefined;
  /** Text that could not be written to the clipboard, to be copied by hand. */
  toCopy?: string;
}

export type Pane = 'input' | 'result' | 'acceptance';

export interface PageState {
  inputs: Inputs;
  /** The one that a phone shows. */
  pane: Pane;
  /** The rule that is being explained. */
  rule?: RuleId | undefined;
  showsRepository?: boolean;
  notice?: Notice | undefined;
}

/** The page's state, and all user actions on it. Components only render it. */
class Store {
  state: PageState = { inputs: { text: '', ...DEFAULT_SETTINGS }, pane: 'input' };
  readonly editor = new InputEditor((source) => this.setInputs(source));
  private readonly fixer = new Runner();
  private isFixing = false;
  /** The last fix, and the text that it led to. Its button stays until the next result. */
  private lastFix: { fingerprint: string | undefined; text: string } | undefined;

  onChange: (state: PageState) => void = () => {};

  update(change: Partial<PageState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  setInputs(change: Partial<Inputs>): void {
    const { inputs, notice } = this.state;
    // After another change, undo would revert that change instead. A message applies only to the text that it was shown
    // for.
    const isOutdated = notice?.undo !== undefined || (change.text ?? inputs.text) !== inputs.text;
    this.update({ inputs: { ...inputs, ...change }, notice: isOutdated ? undefined : notice });
  }

  /** Replaces the definitions and the settings. The message offers to undo it. */
  load({ from, to, adapt, ...source }: Inputs, message?: string): void {
    const before = this.state.inputs;
    this.editor.load(source);
    this.setInputs({ from, to, adapt });
    const undo = before.text === '' ? undefined : () => this.load(before);
    if (message) this.update({ notice: { text: message, undo } });
  }

  clear(): void {
    this.load({ ...this.state.inputs, text: '', name: undefined }, 'Cleared the input.');
    this.editor.view.focus();
  }

  /** Replaces the text with a paste that was not aimed at a place in it. Returns whether it did. */
  paste(text: string, isInEditor: boolean): boolean {
    const { inputs } = this.state;
    const isExample = EXAMPLES.some((example) => example.text === inputs.text);
    // An untouched example is a placeholder. Only a paste over a selection can be meant as an edit of it.
    const isEdit = !isExample || (!this.editor.view.state.selection.main.empty && !mayHoldTools(text));
    if (isInEditor && isEdit) return false;
    this.load({ ...inputs, text, name: undefined }, isExample ? undefined : 'Replaced the input.');
    return true;
  }

  /** Opens the link in the address bar. Without one that can be read, an empty page gets the first example. */
  async openLink(): Promise<void> {
    const fragment = location.hash.slice(1);
    let failure: string | undefined;
    try {
      if (fragment !== '') {
        const inputs = await readLink(fragment);
        if (inputs.text === '')
          return this.load(inputs, 'This link contains settings only. Paste the definitions.');
        return this.load(inputs, this.state.inputs.text && 'Opened the link.');
      }
    } catch (error) {
      failure = messageOf(error);
    }
    if (this.state.inputs.text === '') this.load(FIRST_EXAMPLE);
    if (failure !== undefined) this.fail(failure);
  }

  async open(file: File): Promise<void> {
    try {
      const source = await openFile(file);
      this.load({ ...this.state.inputs, ...source }, `Opened ${file.name}.`);
    } catch (error) {
      this.fail(messageOf(error));
    }
  }

  /** Fixes one finding, or all. */
  fix(fingerprint?: string): void {
    const { inputs } = this.state;
    const isRepeat = this.lastFix?.text === inputs.text && this.lastFix.fingerprint === fingerprint;
    if (this.isFixing || isRepeat) return;
    this.isFixing = true;
    this.fixer.run({ name: 'fix', argument: { ...inputs, fingerprint } }, ({ value, error }) => {
      this.isFixing = false;
      if (!value) return this.fail(error);
      if (this.state.inputs.text !== inputs.text)
        return this.fail('Nothing was fixed, because the text has changed.');
      this.editor.apply(value.change);
      this.lastFix = { fingerprint, text: this.state.inputs.text };
      // The pressed button is removed with its finding.
      this.editor.view.focus();
      const undo = (): void => this.editor.undo();
      this.update({ notice: { text: `Fixed ${count(value.count, 'finding')}.`, undo } });
    });
  }

  convertTo(to: string): void {
    this.setInputs({ to });
    this.update({ pane: 'result' });
  }

  reveal(position: Position): void {
    this.update({ pane: 'input' });
    // A hidden editor can take no focus.
    requestAnimationFrame(() => this.editor.reveal(position));
  }

  async copy(text: string, message: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.update({ notice: { text: message } });
    } catch {
      const notice = { text: 'The browser did not allow copying. Copy it from here:', isError: true };
      this.update({ notice: { ...notice, toCopy: text } });
    }
  }

  /** The address bar is not changed, so that definitions do not get into the browser's history. */
  async share(): Promise<void> {
    const { inputs } = this.state;
    const { fragment, hasDefinitions } = await writeLink(inputs);
    const held = hasDefinitions
      ? 'the settings and the definitions. Whoever has it can read them.'
      : `the settings only.${inputs.text && ' The definitions are too long for a link.'}`;
    await this.copy(new URL(`#${fragment}`, location.href).href, `Copied a link with ${held}`);
  }

  fail(text: string): void {
    this.update({ notice: { text, isError: true } });
  }
}

export const store = new Store();
