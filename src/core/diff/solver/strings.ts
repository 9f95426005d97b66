import { isObject, own, type Json } from '../../model/json/value.js';
import { listAt, strings } from '../../schema/query.js';
import { escapeRegExp } from '../../schema/regex.js';
import { firstFound, found, NO_EXAMPLE, NONE, orUnknown, type Answer, type Search } from './answer.js';
import type { Clause } from './clause.js';
import type { Demands } from './demands.js';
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

const DATE = '[12]\\d{3}-(0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])';
const TIME = '[01]\\d:[0-5]\\d:[0-5]\\d(\\.\\d+)?(Z|[+-]0\\d:00)';
const HOST = '([a-z\\d]+\\.)+[a-z]{2,}';

/** For each format, a valid sample and a pattern for generating others. Neither is used for proofs. */
const FORMAT_SAMPLES: Record<string, { sample: string; shape: string }> = {
  date: { sample: '2025-01-31', shape: `^${DATE}$` },
  'date-time': { sample: '2025-01-31T12:00:00Z', shape: `^${DATE}T${TIME}$` },
  duration: { sample: 'P1D', shape: '^P(\\d+[DWMY]|T\\d+[HMS])$' },
  email: { sample: 'a@example.com', shape: `^\\w+@${HOST}$` },
  hostname: { sample: 'example.com', shape: `^${HOST}$` },
  ipv4: { sample: '192.0.2.1', shape: '^((1\\d\\d|[1-9]?\\d)\\.){3}(1\\d\\d|[1-9]?\\d)$' },
  ipv6: { sample: '2001:db8::1', shape: '^([\\da-f]{1,4}:){7}[\\da-f]{1,4}$' },
  'json-pointer': { sample: '/a', shape: '^(/\\w*)*$' },
  'json-pointer-uri-fragment': { sample: '#/a', shape: '^#(/\\w*)*$' },
  'relative-json-pointer': { sample: '0/a', shape: '^\\d(/\\w*)*$' },
  time: { sample: '12:00:00Z', shape: `^${TIME}$` },
  uri: { sample: 'https://example.com', shape: '^[a-z][a-z\\d]*://[a-z\\d][\\w./-]*$' },
  uuid: {
    sample: '123e4567-e89b-42d3-a456-426614174000',
    shape: '^[\\da-f]{8}-[\\da-f]{4}-[1-8][\\da-f]{3}-[89ab][\\da-f]{3}-[\\da-f]{12}$',
  },
};
