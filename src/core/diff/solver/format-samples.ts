const DATE = '[12]\\d{3}-(0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])';
const TIME = '[01]\\d:[0-5]\\d:[0-5]\\d(\\.\\d+)?(Z|[+-]0\\d:00)';
const HOST = '([a-z\\d]+\\.)+[a-z]{2,}';

/** For each format, a valid sample and a pattern for generating others. Neither is used for proofs. */
export const FORMAT_SAMPLES: Record<string, { sample: string; shape: string }> = {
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
