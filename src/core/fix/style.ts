import type { Member, Outline } from '../documents/outline.js';
import { toJsonText } from '../model/json/text.js';
import { isObject, type Json } from '../model/json/value.js';
import type { Span } from '../model/source-file.js';
import type { Layout } from './layout.js';

/** Text that every YAML parser reads as a string without quotes; YAML 1.1 reads `on` and `no` as booleans. */
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[\p{L}_$][\p{L}\p{N}_$./-]*$/iu;

/** Writes new text in the style of its neighbours, or else of the rest of the file. */
export class Style {
  /** One level of indentation. */
  readonly step: string;
  /** An existing list of scalars whose style new lists copy. */
  private readonly list: Member | undefined;
  private readonly firstKeyed: Member | undefined;

  constructor(private readonly layout: Layout) {
    const find = (test: (member: Member) => boolean): Member | undefined => firstKeyed(layout.root, test);
    const isList = ({ value }: Member): boolean =>
      value.kind === 'list' && value.members[0]?.value.kind === 'scalar';
    const nested = find(
      (member) => this.stepInto(member) !== '' && !(member.value.isBlock && member.value.kind === 'list'),
    );
    this.step = nested ? this.stepInto(nested) : '  ';
    this.firstKeyed = find(() => true);
    this.list =
      find((member) => member.name === 'required' && isList(member)) ??
      find(isList) ??
      find(({ value }) => value.kind === 'list' && value.isBlock === true);
  }

  /** A value on one line. A string is quoted like `model`, if that style can express it. */
  value(value: Json, model: Span | undefined, parent: Outline): string {
    const comma = `,${this.space(parent)}`;
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item, model, parent)).join(comma)}]`;
    if (isObject(value)) {
      const members = Object.entries(value).map(
        ([name, item]) => `${this.key(name, parent)}${this.value(item, model, parent)}`,
      );
      return `{${members.join(comma)}}`;
    }
    const quoted = toJsonText(value);
    if (typeof value !== 'string' || this.layout.syntax === 'json') return quoted;
    const quote = model && this.layout.text[model.start];
    if (quote === "'" && !/\p{Cc}/u.test(value)) return `'${value.replaceAll("'", "''")}'`;
    return quote !== '"' && PLAIN.test(value) ? value : quoted;
  }

  /** A key with its colon and the space after it. */
  key(name: string, parent: Outline): string {
    // A key that has to be quoted says nothing about the author's style.
    const model = parent.members.findLast((member) => PLAIN.test(member.name)) ?? this.firstKeyed;
    return this.value(name, model?.key, parent) + this.colon(parent);
  }

  /** A new member. Its further lines begin with `margin`, a line break and the member's indentation. */
  member(name: string, value: Json, parent: Outline, margin: string | undefined): string {
    const key = this.key(name, parent);
    const model = this.list?.value;
    // Among quoted keys, as in JSON that was pasted into YAML, a lone value is quoted too.
    const quoting = model?.members[0]?.value ?? parent.members.find((member) => PLAIN.test(member.name))?.key;
    const item = (each: Json): string => this.value(each, quoting, parent);
    const isStacked = margin !== undefined && (!model || this.layout.isStacked(model));
    if (!Array.isArray(value) || value.length === 0 || !isStacked) return key + item(value);
    if (parent.isBlock) {
      const step = this.list && model?.isBlock ? this.stepInto(this.list) : this.step;
      return key.trimEnd() + value.map((each) => `${margin}${step}- ${item(each)}`).join('');
    }
    const items = value.map((each) => margin + this.step + item(each)).join(',');
    return `${key}[${items}${this.layout.hasTrailingComma(parent) ? ',' : ''}${margin}]`;
  }

  /** What follows a comma between members on one line. */
  space(parent: Outline): string {
    const [first, second] = parent.members;
    const gap = first && second ? this.layout.text.slice(first.end, second.start) : '';
    return /^,( ?)$/.exec(gap)?.[1] ?? (this.colon(parent).endsWith(' ') ? ' ' : '');
  }

  private colon(parent: Outline): string {
    const model = parent.members[0]?.key ? parent.members[0] : this.firstKeyed;
    const gap = model?.key ? this.layout.text.slice(model.key.end, model.value.start) : '';
    return this.layout.syntax === 'json' && /^ ?: ?$/.test(gap) ? gap : ': ';
  }

  /** How much deeper than a member its own members are indented. */
  private stepInto(member: Member): string {
    const inner = member.value.members.at(-1);
    if (!inner || !this.layout.isStacked(member.value)) return '';
    return this.layout.indentOf(inner).slice(this.layout.indentOf(member).length);
  }
}

function firstKeyed(node: Outline, test: (member: Member) => boolean): Member | undefined {
  for (const member of node.members) {
    const found = member.key && test(member) ? member : firstKeyed(member.value, test);
    if (found) return found;
  }
  return undefined;
}
