import regjsparser, { type AstNode } from 'regjsparser';
import { quote } from '../model/text.js';
import { ANYTHING, NOTHING, Terms, type Term } from './pattern-terms.js';
import { regexFault, regexFeatures } from './regex.js';
import { Undecidable, type WorkLimit } from './work-limit.js';

const SYNTAX = { lookbehind: true, namedGroups: true, unicodePropertyEscape: true, modifiers: true } as const;

export type PatternNode = AstNode<typeof SYNTAX>;

/** The state of a pattern after a part of a text. */
export interface PatternState {
  id: string;
  term: Term;
  /** The last character, in as much detail as `^` and `\b` need. */
  before: '' | 'a' | ' ';
  next: Map<string, PatternState>;
}

/**
 * Runs a pattern one character at a time, and counts its steps: `RegExp` cannot be stopped once it
 * backtracks, and RE2 lacks the lookahead that Zod writes. Throws `Undecidable` for what it cannot run.
 */
export class PatternAutomaton {
  readonly start: PatternState;
  private readonly terms = new Terms();
  private readonly states = new Map<string, PatternState>();
  readonly unicode: boolean;
  readonly tree: PatternNode;

  constructor(readonly pattern: string) {
    this.unicode = !regexFeatures(pattern).has('syntax that the "u" flag forbids');
    if (regexFault(pattern))
      throw new Undecidable(`${quote(pattern)} is not a JavaScript regular expression`);
    this.tree = parseSupported(pattern, this.unicode);
    const skip = (next: Term): Term => ({
      id: this.terms.nextId(),
      kind: 'character',
      fits: () => true,
      next,
    });
    this.start = this.state(this.repeat(skip, 0, Infinity, this.term(this.tree, ANYTHING)), '');
  }

  matches(text: string, work: WorkLimit): boolean {
    let state = this.start;
    for (const character of this.unicode ? text : text.split(''))
      state = this.advance(state, character, work);
    return this.accepts(state, work);
  }

  accepts(state: PatternState, work: WorkLimit): boolean {
    return this.advance(state, '', work).term === ANYTHING;
  }

  advance(state: PatternState, character: string, work: WorkLimit): PatternState {
    let next = state.next.get(character);
    if (!next) {
      const term = this.terms.advance(state.term, state.before, character, work);
      state.next.set(character, (next = this.state(term, isWordCharacter(character) ? 'a' : ' ')));
    }
    return next;
  }

  private state(term: Term, before: PatternState['before']): PatternState {
    const id = term === ANYTHING || term === NOTHING ? term.kind : `${term.id}${before}`;
    let state = this.states.get(id);
    if (!state) this.states.set(id, (state = { id, term, before, next: new Map() }));
    return state;
  }

  private sequence(parts: readonly PatternNode[], next: Term): Term {
    return parts.reduceRight((rest, part) => this.term(part, rest), next);
  }

  private term(part: PatternNode, next: Term): Term {
    switch (part.type) {
      case 'disjunction':
        return this.terms.combine(
          'or',
          part.body.map((branch) => this.term(branch, next)),
        );
      case 'alternative':
        return this.sequence(part.body, next);
      case 'quantifier':
        return this.repeat((rest) => this.sequence(part.body, rest), part.min, part.max ?? Infinity, next);
      case 'group': {
        if (!/lookahead/i.test(part.behavior)) return this.sequence(part.body, next);
        const ahead = this.sequence(part.body, ANYTHING);
        return this.terms.combine('and', [
          part.behavior === 'lookahead' ? ahead : this.terms.not(ahead),
          next,
        ]);
      }
      case 'anchor':
        return { id: this.terms.nextId(), kind: 'boundary', holds: boundaryTest(part.raw), next };
      default:
        return { id: this.terms.nextId(), kind: 'character', fits: characterTest(part, this.unicode), next };
    }
  }

  /** Unrolled only as far as a text goes, because a count may be huge. */
  private repeat(once: (rest: Term) => Term, min: number, max: number, next: Term): Term {
    if (max === 0) return next;
    let unrolled: Term | undefined;
    const unroll = (): Term => {
      if (unrolled) return unrolled;
      const rest =
        min === 0 && max === Infinity ? term : this.repeat(once, Math.max(min - 1, 0), max - 1, next);
      return (unrolled = this.terms.combine('or', [once(rest), min === 0 ? next : NOTHING]));
    };
    const term: Term = { id: this.terms.nextId(), kind: 'repeat', unroll };
    return term;
  }
}

function parseSupported(pattern: string, unicode: boolean): PatternNode {
  const unsupported = (what: string): Undecidable => new Undecidable(`${quote(pattern)} has ${what}`);
  let tree: PatternNode;
  try {
    tree = regjsparser.parse(pattern, unicode ? 'u' : '', SYNTAX);
  } catch {
    throw unsupported('syntax that tooldef cannot read');
  }
  for (const node of nodesIn(tree)) {
    if (node.type === 'reference') throw unsupported('a backreference');
    if (node.type !== 'group') continue;
    if (/lookbehind/i.test(node.behavior)) throw unsupported('a lookbehind');
    if (node.behavior === 'ignore' && node.modifierFlags) throw unsupported('inline flags');
  }
  return tree;
}

/** A node and all the nodes inside it. The members of a character class do not count. */
export function nodesIn(node: PatternNode): PatternNode[] {
  return 'body' in node && node.type !== 'characterClass' ? [node, ...node.body.flatMap(nodesIn)] : [node];
}

function boundaryTest(raw: string): (before: string, after: string) => boolean {
  if (raw === '^') return (before) => before === '';
  if (raw === '$') return (_, after) => after === '';
  return (before, after) => (isWordCharacter(before) !== isWordCharacter(after)) === (raw === '\\b');
}

/** For a part of a pattern that represents one character, and so cannot backtrack. */
export function characterTest(part: PatternNode, unicode: boolean): (character: string) => boolean {
  if (part.type === 'value') return (character) => character.codePointAt(0) === part.codePoint;
  const expression = new RegExp(part.raw, unicode ? 'u' : '');
  return (character) => expression.test(character);
}

function isWordCharacter(character: string): boolean {
  return /\w/.test(character);
}
