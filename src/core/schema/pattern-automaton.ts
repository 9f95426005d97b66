import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { quote } from '../model/text.js';
import { ANYTHING, NOTHING, Terms, type Term } from './pattern-terms.js';
import { regexFault, regexFeatures } from './regex.js';
import { Undecidable, type WorkLimit } from './work-limit.js';

/** How far a text has got in a pattern. */
export interface PatternState {
  id: string;
  term: Term;
  /** The last character, as far as `^` and `\b` can tell it from others. */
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
  readonly tree: AST.Pattern;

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
    this.start = this.state(
      this.repeat(skip, 0, Infinity, this.either(this.tree.alternatives, ANYTHING)),
      '',
    );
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

  private either(alternatives: readonly AST.Alternative[], next: Term): Term {
    return this.terms.combine(
      'or',
      alternatives.map(({ elements }) => elements.reduceRight((rest, part) => this.term(part, rest), next)),
    );
  }

  private term(part: AST.Element, next: Term): Term {
    switch (part.type) {
      case 'Group':
      case 'CapturingGroup':
        return this.either(part.alternatives, next);
      case 'Quantifier':
        return this.repeat((rest) => this.term(part.element, rest), part.min, part.max, next);
      case 'Assertion': {
        if (part.kind !== 'lookahead')
          return { id: this.terms.nextId(), kind: 'boundary', holds: boundaryTest(part.raw), next };
        const ahead = this.either(part.alternatives, ANYTHING);
        return this.terms.combine('and', [part.negate ? this.terms.not(ahead) : ahead, next]);
      }
      default:
        return { id: this.terms.nextId(), kind: 'character', fits: characterTest(part, this.unicode), next };
    }
  }

  /** Unrolled only as far as a text goes, since a count may be huge. */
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

function parseSupported(pattern: string, unicode: boolean): AST.Pattern {
  const tree = new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicode });
  const refuse = (what: string): never => {
    throw new Undecidable(`${quote(pattern)} has ${what}`);
  };
  visitRegExpAST(tree, {
    onBackreferenceEnter: () => refuse('a backreference'),
    onAssertionEnter: ({ kind }) => kind === 'lookbehind' && refuse('a lookbehind'),
    onModifiersEnter: () => refuse('flags of its own'),
  });
  return tree;
}

function boundaryTest(raw: string): (before: string, after: string) => boolean {
  if (raw === '^') return (before) => before === '';
  if (raw === '$') return (_, after) => after === '';
  return (before, after) => (isWordCharacter(before) !== isWordCharacter(after)) === (raw === '\\b');
}

/** For a part of a pattern that stands for one character, and so cannot backtrack. */
export function characterTest(part: AST.Node, unicode: boolean): (character: string) => boolean {
  if (part.type === 'Character') return (character) => character.codePointAt(0) === part.value;
  const expression = new RegExp(part.raw, unicode ? 'u' : '');
  return (character) => expression.test(character);
}

function isWordCharacter(character: string): boolean {
  return /\w/.test(character);
}
