import {
  characterTest,
  nodesIn,
  type PatternAutomaton,
  type PatternNode,
} from '../../schema/pattern-automaton.js';
import { ANYTHING, NOTHING } from '../../schema/pattern-terms.js';
import type { WorkLimit } from '../../schema/work-limit.js';
import { found, NONE, type Answer, type Search } from './answer.js';

export interface TextDemands {
  /** Patterns that must match, and that must not. */
  wanted: string[];
  unwanted: string[];
  shortest: number;
  longest: number;
}

/** One character from each range that `.`, `\d`, `\s` and `\w` distinguish, the most readable first. */
const COMMON_CHARACTERS = [...'abc1A-_ .!é\n\t\r\u00a0\u2028中É٣😀'];
const CLASS_EDGES = [
  ...Array.from({ length: 129 }, (_, i) => (i + 33) % 129),
  ...[0xa0, 0x1680, 0x2000, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff, 0xffff],
];

const ONE_CHARACTER = ['value', 'dot', 'characterClass', 'characterClassEscape', 'unicodePropertyEscape'];

const LAST_CODE_POINT = 0x10ffff;
const STEPS_PER_PROPERTY = 50_000;
const knownEdges = new Map<string, number[]>();

/**
 * Runs all patterns in parallel over texts of increasing length, until all are satisfied or no new state is reached.
 */
export function shortestText(
  { wanted, unwanted, shortest, longest }: TextDemands,
  search: Search,
): Answer<string> {
  const { work, validator } = search;
  const automata = [...wanted, ...unwanted].map((pattern) => validator.automaton(pattern));
  const alphabet = alphabetOf(automata, search);
  const seen = new Set<string>();
  let level = [{ text: '', runs: automata.map((automaton) => ({ automaton, state: automaton.start })) }];
  for (let length = 0; length <= longest && level.length > 0; length++) {
    const longer: typeof level = [];
    for (const { text, runs } of level) {
      const agree = (): boolean =>
        runs.every(({ automaton, state }, i) => automaton.accepts(state, work) === i < wanted.length);
      if (length >= shortest && agree()) return found(text);
      for (const character of alphabet) {
        work.spend(3 + 2 * runs.length);
        const next = runs.map(({ automaton, state }) => ({
          automaton,
          state: automaton.advance(state, character, work),
        }));
        if (next.some(({ state }, i) => state.term === (i < wanted.length ? NOTHING : ANYTHING))) continue;
        const key = `${Math.min(length + 1, shortest)}/${next.map(({ state }) => state.id).join()}`;
        if (!seen.has(key)) longer.push({ text: text + character, runs: next });
        seen.add(key);
      }
    }
    level = longer;
  }
  return NONE;
}

/** One character for each group that the patterns treat alike.  */
function alphabetOf(automata: PatternAutomaton[], { work }: Search): string[] {
  const edges = new Set(CLASS_EDGES);
  const tests = new Map([['\\w', (character: string) => /\w/.test(character)]]);

  for (const { tree, unicode } of automata) {
    for (const part of nodesIn(tree).filter(({ type }) => ONE_CHARACTER.includes(type))) {
      if (!tests.has(`${unicode}${part.raw}`))
        tests.set(`${unicode}${part.raw}`, characterTest(part, unicode));
      for (const member of part.type === 'characterClass' ? part.body : [part]) {
        work.spend(5);
        for (const edge of edgesOf(member, work)) edges.add(edge);
      }
    }
  }
  const codes = [...edges].flatMap((code) => [code, Math.min(code + 1, LAST_CODE_POINT)]);
  const groups = new Map<string, string>();
  for (const character of new Set([
    ...COMMON_CHARACTERS,
    ...codes.map((code) => String.fromCodePoint(code)),
  ])) {
    work.spend(tests.size);
    const group = [...tests.values()].map((fits) => Number(fits(character))).join('');
    if (!groups.has(group)) groups.set(group, character);
  }
  return [...groups.values()];
}

/** The code points that a member of a class names. `CLASS_EDGES` has those of `\d` and the like. */
function edgesOf(member: PatternNode, work: WorkLimit): number[] {
  if (member.type === 'value') return [member.codePoint];
  if (member.type === 'characterClassRange') return [member.min.codePoint, member.max.codePoint];
  return member.type === 'unicodePropertyEscape' ? edgesOfProperty(member, work) : [];
}

/** The code points at the boundaries of a Unicode property, such as `\p{L}`. */
function edgesOfProperty(property: PatternNode, work: WorkLimit): number[] {
  work.spend(STEPS_PER_PROPERTY);
  let edges = knownEdges.get(property.raw);
  if (edges) return edges;
  knownEdges.set(property.raw, (edges = []));
  const fits = characterTest(property, true);
  for (let code = 1, fitted = fits('\0'); code <= LAST_CODE_POINT; code++) {
    if (fits(String.fromCodePoint(code)) === fitted) continue;
    fitted = !fitted;
    edges.push(code - 1);
  }
  return edges;
}
