import { isObject, own, type Json } from '../../model/json/value.js';
import { listAt, strings } from '../../schema/query.js';
import { escapeRegExp } from '../../schema/regex.js';
import { firstFound, found, NO_EXAMPLE, NONE, orUnknown, type Answer, type Search } from './answer.js';
import type { Demands } from './demands.js';
import { shortestText } from './shortest-text.js';

const LONGEST_EXAMPLE = 2 ** 20 + 1;

/** A format is not asserted, but an example that keeps to it would also pass a server that does assert it. */
const FORMAT_SAMPLES: Record<string, string> = {
  date: '2025-01-31',
  'date-time': '2025-01-31T12:00:00Z',
  duration: 'P1D',
  email: 'a@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  time: '12:00:00Z',
  uri: 'https://example.com',
  url: 'https://example.com',
  uuid: '123e4567-e89b-42d3-a456-426614174000',
};

export function buildString(demands: Demands, refused: Set<Json>, search: Search): Answer {
  const [shortest, longest] = [demands.limit('minLength') ?? 0, demands.limit('maxLength') ?? Infinity];
  if (shortest > longest) return NONE;
  if (shortest > LONGEST_EXAMPLE) return { found: null, reason: 'an example would be too long' };
  const wanted = demands.holding('pattern').flatMap(({ schema }) => schema.pattern ?? []);
  const unwanted = demands.failing('pattern').flatMap(({ schema }) => schema.pattern ?? []);
  const fits = (text: string): boolean => {
    const { length } = [...text];
    search.work.spend(5 + length / 10);
    const matches = (pattern: string): boolean => search.validator.matches(pattern, text, search.work);
    const isPlausible = length >= shortest && length <= longest && !refused.has(text);
    return isPlausible && wanted.every(matches) && !unwanted.some(matches);
  };

  const plain = ['a', 'b', 'other', `a${refused.size}`].map((word) => word.padEnd(shortest, word));
  const easy = firstFound([...samplesOf(demands), ...plain], (text) => (fits(text) ? found(text) : NONE));
  if (easy.found) return easy;
  const names = strings([...refused]).map(escapeRegExp);
  const avoided = names.length > 0 ? [...unwanted, `^(?:${names.join('|')})$`] : unwanted;
  const answer = orUnknown(() => shortestText({ wanted, unwanted: avoided, shortest, longest }, search));
  return answer.found && !fits(answer.value) ? NO_EXAMPLE : answer;
}

function samplesOf({ schemas }: Demands): string[] {
  return [...schemas].flatMap(({ written, format = '' }) => {
    const given = isObject(written) ? [...listAt(written, 'examples'), written.default ?? null] : [];
    return strings([...given, own(FORMAT_SAMPLES, format) ?? null]);
  });
}
