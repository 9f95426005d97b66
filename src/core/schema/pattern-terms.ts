import type { WorkLimit } from './work-limit.js';

/** A constraint on the rest of a text. A pattern is a term, and so is its derivative after each character. */
export type Term = { id: number } & (
  | { kind: 'anything' | 'nothing' }
  | { kind: 'character'; fits: (character: string) => boolean; next: Term }
  | { kind: 'boundary'; holds: (before: string, after: string) => boolean; next: Term }
  | { kind: 'or' | 'and'; terms: Term[] }
  | { kind: 'not'; term: Term }
  | { kind: 'repeat'; unroll: () => Term }
);

export const ANYTHING: Term = { id: 0, kind: 'anything' };
export const NOTHING: Term = { id: 1, kind: 'nothing' };

const STEPS_PER_TERM = 5;

/** Makes terms, so that equal combinations are one object. */
export class Terms {
  private readonly combined = new Map<string, Term>();
  private count = 2;

  nextId(): number {
    return this.count++;
  }

  combine(kind: 'or' | 'and', parts: Term[]): Term {
    const [decisive, neutral] = kind === 'or' ? [ANYTHING, NOTHING] : [NOTHING, ANYTHING];
    if (parts.includes(decisive)) return decisive;
    const flat = new Set(parts.flatMap((part) => (part.kind === kind ? part.terms : part)));
    const terms = [...flat].filter((term) => term !== neutral).sort((a, b) => a.id - b.id);
    if (terms.length < 2) return terms[0] ?? neutral;
    return this.shared(`${kind}${terms.map(({ id }) => id).join()}`, (id) => ({ id, kind, terms }));
  }

  not(term: Term): Term {
    if (term === ANYTHING || term === NOTHING) return term === ANYTHING ? NOTHING : ANYTHING;
    return this.shared(`not${term.id}`, (id) => ({ id, kind: 'not', term }));
  }

  /** What is left of a term once a character is read. The empty character represents either end of the text. */
  advance(start: Term, before: string, character: string, work: WorkLimit): Term {
    const entered = new Set<Term>();
    const visit = (term: Term): Term => {
      work.spend(STEPS_PER_TERM);
      switch (term.kind) {
        case 'character':
          return character !== '' && term.fits(character) ? term.next : NOTHING;
        case 'boundary':
          return term.holds(before, character) ? visit(term.next) : NOTHING;
        case 'or':
        case 'and':
          return this.combine(term.kind, term.terms.map(visit));
        case 'not':
          return this.not(visit(term.term));
        case 'repeat': {
          // An iteration that reads nothing, as in `(a*)*`, reaches no new state.
          if (entered.has(term)) return NOTHING;
          entered.add(term);
          const rest = visit(term.unroll());
          entered.delete(term);
          return rest;
        }
        default:
          return term;
      }
    };
    return visit(start);
  }

  private shared(key: string, make: (id: number) => Term): Term {
    let term = this.combined.get(key);
    if (!term) this.combined.set(key, (term = make(this.nextId())));
    return term;
  }
}
