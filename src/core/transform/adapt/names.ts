import { unique } from '../../model/collections.js';
import { fnv1a } from '../../model/hash.js';
import { quote, quoteAll } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { nameFault } from '../../rules/name-fault.js';
import { mentionsInText, ownWordsOf } from '../../schema/tool-mentions.js';
import { ANY_CHARACTER, describeNames, namePattern, type NameLimit } from '../../targets/limits.js';
import { prefixOf, sentName } from '../../targets/naming.js';
import type { Target } from '../../targets/target.js';
import type { Change } from './outcome.js';
import { SchemaEditor } from './schema-editor.js';

export interface Renaming {
  name: string;
  message: string;
}

/**
 * New names for the tools whose names break a limit. Each ends in a hash of the old name, so `a/b`, `a.b` and `a_b`
 * stay distinct. If two get the same hash, the later tool gets another. A valid name is never changed, so a new name
 * must avoid all valid names in the list.
 */
export function renameTools(
  names: readonly string[],
  reserved: readonly string[],
  target: Target,
  serverName?: string,
): Map<string, Renaming> {
  const {
    id,
    naming,
    limits: { reservedNames = [], nameCollisions },
  } = target;
  const limits = limitsOnBareNames(target, serverName);
  const sent = (name: string): string =>
    (nameCollisions && naming && sentName(naming, name, serverName)) || name;
  const firstWith = new Map(names.toReversed().map((name) => [sent(name), name]));
  const reasonFor = (name: string): string | undefined => {
    const broken = limits.findLast((limit) => !namePattern(limit).test(name));
    if (broken?.characters === ANY_CHARACTER && target.limits.names?.includes(broken))
      return `it ${nameFault(name, broken)}, and in ${id} ${describeNames(broken)}`;
    if (broken?.characters === ANY_CHARACTER)
      return `it ${nameFault(name, broken)}, and the prefix that ${id} adds leaves room for only ${broken.maxLength}`;
    if (broken) return `it ${nameFault(name, broken)}, and ${id} requires ${namePattern(broken).source}`;
    if (reservedNames.some((limit) => !limit.tolerated && limit.names.includes(name)))
      return `${id} reserves it`;
    const first = firstWith.get(sent(name)) ?? name;
    return first === name ? undefined : `${id} would give it the same name as ${quote(first)}`;
  };

  const taken = new Set([...reserved, ...names].map(sent));
  const renamings = new Map<string, Renaming>();
  for (const old of unique(names)) {
    const reason = reasonFor(old);
    if (reason === undefined) continue;
    const name = unusedToolName(old, limits, taken, { longest: roomBeforeCut(target, serverName), sent });
    renamings.set(old, { name, message: `Renamed ${quote(old)} to "${name}": ${reason}.` });
  }
  return renamings;
}

/** Returns an unused name within the limits, and reserves it in the spelling that `sent` gives. */
export function unusedToolName(
  old: string,
  limits: readonly NameLimit[],
  taken: Set<string>,
  { longest = Infinity, sent = (name: string): string => name } = {},
): string {
  const stem = stemOf(old, limits, longest);
  let name = old;
  for (let attempt = 0; taken.has(sent(name)); attempt++) name = `${stem}_${hash(`${attempt || ''}${old}`)}`;
  taken.add(sent(name));
  return name;
}

/** An unconfirmed or outdated limit does not justify breaking the code that calls a tool. */
function limitsOnBareNames({ limits, naming }: Target, serverName: string | undefined): NameLimit[] {
  const prefix = naming ? prefixOf(naming, serverName).length : 0;
  // A client that truncates names keeps them within its provider's limit, and no new name fits after a very long
  // prefix.
  const besidePrefix = (naming?.cut ? [] : (limits.prefixedNames ?? []))
    .map((limit) => ({
      ...limit,
      first: undefined,
      characters: ANY_CHARACTER,
      maxLength: limit.maxLength - prefix,
    }))
    .filter(({ maxLength }) => maxLength >= MIN_NAME_LENGTH);
  return [...(limits.names ?? []), ...besidePrefix].filter(
    ({ severity, evidence, effect, tolerated }) =>
      !tolerated && (severity === 'error' || evidence.grade === 'documented' || effect !== undefined),
  );
}

/** The hash must survive the client's truncation. Truncating in the middle always keeps it. */
function roomBeforeCut({ naming }: Target, serverName: string | undefined): number {
  return naming?.cut?.at === 'end' ? naming.cut.to - prefixOf(naming, serverName).length : Infinity;
}

const HASH_LENGTH = 6;
const MIN_NAME_LENGTH = HASH_LENGTH + 2;

export function isNewName(name: string): boolean {
  return new RegExp(`_[\\da-f]{${HASH_LENGTH}}$`).test(name);
}

function stemOf(name: string, limits: readonly NameLimit[], longest: number): string {
  let stem = name.normalize('NFKD').replace(/\p{M}/gu, '');
  for (const { characters } of limits) stem = stem.replace(new RegExp(`[^${characters}]+`, 'g'), '_');
  if (!/[^_]/.test(stem)) stem = 'tool';
  if (limits.some(({ first }) => first && !new RegExp(`^[${first}]`).test(stem))) stem = `_${stem}`;
  const room = Math.min(longest, ...limits.map(({ maxLength }) => maxLength)) - HASH_LENGTH - 1;
  return stem.slice(0, room).replace(/_+$/, '');
}

/** Folded to 24 bits. Generated files depend on it, so it must never change. */
function hash(text: string): string {
  const state = fnv1a(text);
  return (((state >>> 24) ^ state) & 0xffffff).toString(16).padStart(HASH_LENGTH, '0');
}

/** Updates the descriptions that name a renamed tool, because the model could not call it by its old name. */
export function renameMentions(
  tool: Tool,
  newNames: ReadonlyMap<string, string>,
  target: Target,
): { tool: Tool; changes: Change[] } {
  const ownWords = ownWordsOf(tool);
  function updated(text: unknown): { text: string; message: string } | undefined {
    if (typeof text !== 'string') return undefined;
    const mentions = mentionsInText(text, newNames, ownWords);
    if (mentions.length === 0) return undefined;
    return {
      text: mentions.reduceRight(
        (result, { name, start, end }) =>
          `${result.slice(0, start)}${newNames.get(name)}${result.slice(end)}`,
        text,
      ),
      message: `Updated the name of ${quoteAll([...new Set(mentions.map(({ name }) => name))])} in the description.`,
    };
  }

  const editor = tool.schema && new SchemaEditor(tool.schema, target);
  editor?.rewriteAll((node) => {
    const description = updated(node.description);
    if (!description) return node;
    editor.note(node, ['description'], description.message);
    return editor.edit(node, { description: description.text });
  });
  const own = updated(tool.description);
  const changes = [
    ...(own ? [{ at: partPath(tool, 'description'), message: own.message, lossy: false }] : []),
    ...(editor?.changes ?? []),
  ];
  if (changes.length === 0) return { tool, changes };
  return { tool: { ...tool, description: own?.text ?? tool.description, schema: editor?.result() }, changes };
}
