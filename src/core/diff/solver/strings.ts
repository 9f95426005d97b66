import { isObject, own, type Json } from '../../model/json/value.js';
import { listAt, strings } from '../../schema/query.js';
import { escapeRegExp } from '../../schema/regex.js';
import { firstFound, found, NO_EXAMPLE, NONE, orUnknown, type Answer, type Search } from './answer.js';
import type { Clause } from './clause.js';
import type { Demands } from './demands.js';
import { FORMAT_SAMPLES } from './format-samples.js';
import { shortestText } from './shortest-text.js';

const MAX_EXAMPLE_LENGTH = 2 ** 20 + 1;

export function buildString(demands: Demands, refused: Set<Json>, search: Search): Answer {
  const [shortest, longest] = [demands.limit('minLength') ?? 0, demands.limit('maxLength') ?? Infinity];
  if (shortest > longest) return NONE;
  if (shortest > MAX_EXAMPLE_LENGTH) return { found: null, reason: 'an example would be too long' };
  const wanted = demands.holding('pattern').flatMap(({ schema }) => schema.pattern ?? []);
  const unwanted = demands.failing('pattern').flatMap(({ schema }) => schema.pattern ?? []);
  const [kept, broken] = [demands.holding('format'), demands.failing('format')];
  const fits = (text: string): boolean => {
    const { length } = [...text];
    search.work.spend(5 + length / 10);
    const matches = (pattern: string): boolean => search.validator.matches(pattern, text, search.work);
    const isPlausible = length >= shortest && length <= longest && !refused.has(text);
    const keepsTo = ({ schema }: Clause): boolean => search.accepts(text, schema);
    return (
      isPlausible &&
      wanted.every(matches) &&
      !unwanted.some(matches) &&
      kept.every(keepsTo) &&
      !broken.some(keepsTo)
    );
  };

  const formats = kept.flatMap(({ schema: { format = '' } }) => own(FORMAT_SAMPLES, format) ?? []);
  const samples = formats.flatMap(({ sample }) => [
    sample,
    `${sample}/`.padEnd(shortest, 'a'),
    sample.padStart(shortest, 'a'),
  ]);
  const plain = ['a', 'b', 'other', `a${refused.size}`].map((word) => word.padEnd(shortest, word));
  const easy = firstFound([...givenIn(demands), ...samples, ...plain], (text) =>
    fits(text) ? found(text) : NONE,
  );
  if (easy.found) return easy;
  const names = strings([...refused]).map(escapeRegExp);
  const avoided = names.length > 0 ? [...unwanted, `^(?:${names.join('|')})$`] : unwanted;
  const matching = (patterns: string[]): Answer => {
    const answer = orUnknown(() =>
      shortestText({ wanted: patterns, unwanted: avoided, shortest, longest }, search),
    );
    return answer.found && !fits(answer.value) ? NO_EXAMPLE : answer;
  };
  const answer = matching(wanted);
  if (answer.found !== null || formats.length === 0) return answer;
  const shaped = matching([...wanted, ...formats.map(({ shape }) => shape)]);
  return shaped.found ? shaped : answer;
}

function givenIn({ schemas }: Demands): string[] {
  return [...schemas].flatMap(({ written }) =>
    isObject(written) ? strings([...listAt(written, 'examples'), written.default ?? null]) : [],
  );
}
