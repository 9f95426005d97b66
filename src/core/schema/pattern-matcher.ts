import { RegExpParser, type AST } from '@eslint-community/regexpp';
import { quote } from '../model/text.js';
import { regexFeatures } from './regex.js';
import { Undecidable, type WorkLimit } from './work-limit.js';

export type Matcher = (text: string, work: WorkLimit) => boolean;

interface Subject {
  characters: string[];
  work: WorkLimit;
}

/** From the places where a part of a pattern may start, the places where it may end. */
type Step = (places: number[], subject: Subject) => number[];

export interface ParsedPattern {
  tree: AST.Pattern;
  flags: 'u' | '';
}

export function parsePattern(pattern: string): ParsedPattern {
  const unicode = !regexFeatures(pattern).has('syntax that the "u" flag forbids');
  try {
    const tree = new RegExpParser({ ecmaVersion: 2024 }).parsePattern(pattern, 0, pattern.length, {
      unicode,
    });
    return { tree, flags: unicode ? 'u' : '' };
  } catch {
    throw new Undecidable(`${quote(pattern)} is not a JavaScript regular expression`);
  }
}

/**
 * Like `RegExp.test`, which cannot be stopped once it backtracks. This follows all ways through the
 * pattern at once and counts its steps. RE2 would too, but lacks the lookahead that Zod writes.
 */
export function compilePattern(pattern: string): Matcher {
  const { tree, flags } = parsePattern(pattern);
  const match = alternatives(tree.alternatives, flags, 1);
  return (text, work) => {
    const characters = flags === 'u' ? [...text] : text.split('');
    return match([...characters.keys(), characters.length], { characters, work }).length > 0;
  };
}

function alternatives(branches: AST.Alternative[], flags: string, direction: 1 | -1): Step {
  const sequences = branches.map(({ elements }): Step => {
    const steps = (direction === 1 ? elements : elements.toReversed()).map((part) =>
      stepFor(part, flags, direction),
    );
    return (places, subject) => steps.reduce((at, step) => (at.length > 0 ? step(at, subject) : at), places);
  });
  if (sequences.length === 1 && sequences[0]) return sequences[0];
  return (places, subject) => [...new Set(sequences.flatMap((sequence) => sequence(places, subject)))];
}

function stepFor(part: AST.Element, flags: string, direction: 1 | -1): Step {
  switch (part.type) {
    case 'Group':
    case 'CapturingGroup':
      return alternatives(part.alternatives, flags, direction);
    case 'Quantifier':
      return repeat(stepFor(part.element, flags, direction), part);
    case 'Assertion': {
      const holds = assertion(part, flags);
      return (places, subject) => {
        subject.work.spend(places.length);
        return places.filter((place) => holds(place, subject));
      };
    }
    case 'Backreference':
      throw new Undecidable('a pattern has a backreference');
    default: {
      const fits = characterTest(part, flags);
      return (places, { characters, work }) => {
        work.spend(places.length);
        const ends: number[] = [];
        for (const place of places) {
          const character = characters[direction === 1 ? place : place - 1];
          if (character !== undefined && fits(character)) ends.push(place + direction);
        }
        return ends;
      };
    }
  }
}

/** For a part of a pattern that stands for one character, which cannot backtrack. */
export function characterTest(part: AST.Node, flags: string): (character: string) => boolean {
  if (part.type === 'Character') return (character) => character.codePointAt(0) === part.value;
  const expression = new RegExp(part.raw, flags);
  return (character) => expression.test(character);
}

function repeat(step: Step, { min, max }: AST.Quantifier): Step {
  return (starts, subject) => {
    let places = starts;
    for (let times = 0; times < min && places.length > 0; times++) {
      subject.work.spend();
      places = step(places, subject);
    }
    const ends = new Set(places);
    for (let times = min; times < max && places.length > 0; times++)
      places = step(places, subject).filter((place) => !ends.has(place) && ends.add(place));
    return [...ends];
  };
}

function assertion(part: AST.Assertion, flags: string): (place: number, subject: Subject) => boolean {
  switch (part.kind) {
    case 'start':
      return (place) => place === 0;
    case 'end':
      return (place, { characters }) => place === characters.length;
    case 'word':
      return (place, { characters }) =>
        (/\w/.test(characters[place - 1] ?? '') !== /\w/.test(characters[place] ?? '')) !== part.negate;
    default: {
      const look = alternatives(part.alternatives, flags, part.kind === 'lookahead' ? 1 : -1);
      return (place, subject) => look([place], subject).length > 0 !== part.negate;
    }
  }
}
