// Distinguishes a reference to a tool from the other identifiers in a description: parameters, fields, values and
// products.
import { distance } from 'fastest-levenshtein';
import { groupBy } from '../model/collections.js';
import type { Span } from '../model/source-file.js';
import { words } from '../model/text.js';
import type { ToolList } from '../model/tool.js';
import { isCompound } from '../schema/tool-mentions.js';
import { textsOf } from '../schema/tool-text.js';
import { actionOf, wordsOfName } from './verbs.js';

/** How the words around a name use it, from the strongest evidence for a tool to evidence against one. */
export type Usage = 'tool' | 'call' | 'quoted' | 'mention' | 'plain' | 'other';

const CUES = {
  toolBefore: /\b(the|use|call) tool:?$/i,
  toolAfter: /^(tool\b|工具)/i,
  call: /(\b(use|using|call|calling|run|running|invoke|try|prefer|see|via|(returned|obtained|created) (by|from))( the)?:?|使用|调用)$/i,
  mention: /\b(from|with|by|after|before|over|through|than|unlike|of|or|and|then|match)( the)?$/i,
  otherAfter:
    /^(api|endpoint|method|param|arg|field|option|flag|propert|key|value|command|event|permission|scope|action|operation|mode\b|column|table|function|prompt|resource|filter|mutation)/i,
  /** A tool of the client or of another server, an example, or a name that the text says is gone. */
  elsewhere:
    /\b(if (it is |it's )?available|if you have|(other|another|external|separate) (mcp )?(server|tool)|built.in|formerly|previously|replaces|legacy|e\.g|such as|for example)\b/i,
};

const CONTEXT = 80;

export function usageOf(text: string, { start, end }: Span): Usage {
  const [head, tail] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)];
  const before = head.replace(/\s*[`'"*]*$/, '');
  const after = tail.replace(/^(\(\))?[`'"*]* */, '');
  const sentence = `${head.split(/[.!?]\s+(?=[A-Z])|\n/).at(-1)} ${tail.split(/[.!?]\s|\n/)[0]}`;
  // A key with its value, or the start of a pattern such as "list_*".
  const isKey = /^([`'"]?(\s*=|:)|\*(?!\*)|[_-])/.test(tail);
  if (isKey || CUES.otherAfter.test(after) || CUES.elsewhere.test(sentence)) return 'other';
  if (CUES.toolAfter.test(after) || CUES.toolBefore.test(before)) return 'tool';
  if (CUES.call.test(before)) return 'call';
  if (/[`'"]$/.test(head) && (head.endsWith('`') || CUES.mention.test(before))) return 'quoted';
  return CUES.mention.test(before) ? 'mention' : 'plain';
}

/** A name in capitals is a constant or an environment variable. */
const NAME = /^(?=.*[a-z])[A-Za-z][\w.-]{3,63}$/;

/** Last words that make "create_time" or "list_id" the name of a field. */
const FIELD_ENDINGS = words(
  'id ids time date at type name token mask after before by size count index key mode only',
);

/** The separator of a name, or "" for camel case. */
const styleOf = (name: string): string => /[_.-]/.exec(name)?.[0] ?? '';

const singular = (word: string | undefined): string | undefined => word?.replace(/s$/, '');

/** The names of the tools in one list. */
class ToolNames {
  private readonly tools: { name: string; words: string[] }[];
  private readonly styles: Set<string>;
  private readonly firstWords: Set<string | undefined>;
  /** First words that several tools share, as "shop" in "shop_search" and "shop_pay". */
  private readonly prefixes: Set<string | undefined>;
  private otherNames?: Set<string>;

  constructor(private readonly list: ToolList) {
    this.tools = list.tools.flatMap(({ name }) => (name ? { name, words: wordsOfName(name) } : []));
    this.styles = new Set(this.tools.filter(({ name }) => isCompound(name)).map(({ name }) => styleOf(name)));
    const byFirstWord = groupBy(this.tools, (tool) => tool.words[0]);
    this.firstWords = new Set(byFirstWord.keys());
    this.prefixes = new Set([...byFirstWord].filter(([, all]) => all.length > 1).map(([word]) => word));
  }

  /** Undefined if a name is probably not meant as a tool. `meant` is the tool that it is another spelling of. */
  judge(name: string, usage: Usage): { meant?: string } | undefined {
    if (usage === 'other' || !NAME.test(name)) return undefined;
    const typed = wordsOfName(name);
    const style = styleOf(name);
    const isCalled = usage === 'tool' || usage === 'call';
    const hasVerb = typed.some((word) => actionOf(word));
    const startsWithVerb = actionOf(typed[0]) !== undefined;
    // Prose has hyphens and products have capitals, but an underscore makes an identifier.
    if (style !== '_' && !(hasVerb && (isCalled || (style === '-' && usage === 'quoted')))) return undefined;

    const twin = this.tools.find((tool) => this.isSpellingOf(typed, tool.words));
    const isSameLength = twin?.words.length === typed.length;
    const isSpelling = twin && (usage === 'plain' ? startsWithVerb : hasVerb || isCalled || isSameLength);
    if (isSpelling) return this.isOtherName(name) ? undefined : { meant: twin.name };

    const startsLikeOthers = this.firstWords.has(typed[0]);
    const isField = FIELD_ENDINGS.includes(typed.at(-1) ?? '');
    const isReference = {
      tool: true,
      call:
        !isField &&
        (style === '_'
          ? startsWithVerb || (startsLikeOthers && hasVerb)
          : startsLikeOthers && startsWithVerb),
      quoted: !isField && style === '_' && startsLikeOthers && actionOf(typed[0]) === 'read',
      mention: !isField && style === '_' && startsLikeOthers && actionOf(typed[0]) === 'read',
      plain: false,
    }[usage];
    return isReference && this.styles.has(style) && !this.isOtherName(name) ? {} : undefined;
  }

  /** The tool that shares most nouns with a name, and of those the shortest. */
  nearestTo(name: string, except: string | undefined): string | undefined {
    const typed = wordsOfName(name);
    const nouns = typed
      .filter((word, i) => !actionOf(word) && (i > 0 || !this.prefixes.has(word)))
      .map(singular);
    const action = typed.map(actionOf).find(Boolean);
    const scored = this.tools.map((tool) => {
      const edits = distance(name, tool.name);
      const shared = nouns.filter((noun) => tool.words.map(singular).includes(noun)).length;
      const doesSame = tool.words.map(actionOf).find(Boolean) === action;
      return { ...tool, edits, score: edits <= 2 ? Infinity : shared && shared + Number(doesSame) };
    });
    return scored
      .filter((tool) => tool.score > 0 && tool.name !== except)
      .sort((a, b) => b.score - a.score || a.words.length - b.words.length || a.edits - b.edits)[0]?.name;
  }

  /** The same words, in the singular or the plural, with or without a prefix that the list uses and that is not a verb. */
  private isSpellingOf(typed: readonly string[], real: readonly string[]): boolean {
    const [shorter, longer] = typed.length <= real.length ? [typed, real] : [real, typed];
    const extra = longer.length - shorter.length;
    return (
      shorter.length > 1 &&
      shorter.every((word, i) => singular(word) === singular(longer[extra + i])) &&
      !longer.slice(0, extra).some((word) => actionOf(word)) &&
      (extra === 0 || this.prefixes.has(longer[0]))
    );
  }

  /** Whether it is a parameter, an output field or a value in one of the tools. */
  private isOtherName(name: string): boolean {
    this.otherNames ??= new Set(
      this.list.tools
        .flatMap((tool) => textsOf(tool, (_, kind) => kind === 'name' || kind === 'value'))
        .map(({ text }) => text),
    );
    return this.otherNames.has(name);
  }
}

const byList = new WeakMap<ToolList, ToolNames>();

export function toolNamesOf(list: ToolList): ToolNames {
  let names = byList.get(list);
  if (!names) byList.set(list, (names = new ToolNames(list)));
  return names;
}
