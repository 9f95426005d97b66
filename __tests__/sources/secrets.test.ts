import { existsSync } from 'node:fs';
import { Secrets } from '../../src/workspace/sources/secrets.js';
import { SNAPSHOT, withSource } from '../support/sources.js';

const TOKEN = 'dummy+Tokén/12345=';

function secretsOf(how: 'addInherited' | 'addConfigured', name: string, value: string) {
  const secrets = new Secrets();
  secrets[how](name, value);
  return secrets;
}

describe.each(['addInherited', 'addConfigured'] as const)('%s', (how) => {
  test.each([
    ['API_TOKEN', TOKEN, TOKEN],
    ['API_TOKEN', TOKEN, encodeURIComponent(TOKEN)],
    ['API_TOKEN', TOKEN, 'dummy%2bTok%c3%a9n/12345%3d'],
    ['API_TOKEN', TOKEN, String.raw`dummy+Tok\u00e9n\/12345=`],
    ['apiKey', 'dummy12345678', Buffer.from('dummy12345678').toString('base64').slice(0, 17)],
    ['Authorization', 'Bearer dummy12345', 'dummy12345'],
    ['PGPASSWORD', 'dummy word!', 'dummy+word%21'],
    ['DATABASE_URL', 'postgres://app:dummy%40Pass1@db/app', 'dummy@Pass1'],
    ['BASE_URL', 'https://example.com/?api_key=dummy12345&v=1', 'dummy12345'],
    ['CONNECTION', 'Server=db;Pwd=dummy12345;', 'dummy12345'],
    ['OPENAI', 'sk-dummy-0000-0000-0000-0000', 'sk-dummy-0000-0000-0000-0000'],
  ])('masks %s=%s written as %s', (name, value, written) => {
    const secrets = secretsOf(how, name, value);
    expect(secrets.mask(`a ${written} b`)).toBe('a *** b');
    expect(secrets.maskCredentials(`a ${written} b`)).toEqual({ text: 'a *** b', names: [name] });
  });

  test.each([
    ['MODEL', 'gpt-4o-mini'],
    ['AWS_REGION', 'us-east-1'],
    ['TOKENIZER_MODEL', 'cl100k_base'],
    ['MAX_TOKENS', '4096'],
    ['AUTH_MODE', 'oauth2-device'],
    ['JIRA_PROJECT_KEY', 'PLATFORM2024'],
    ['TOKEN_URL', 'https://example.com/oauth2/token'],
    ['GOOGLE_APPLICATION_CREDENTIALS', process.execPath],
  ])('leaves the setting %s=%s', (name, value) => {
    const secrets = secretsOf(how, name, value);
    expect([secrets.mask(value), secrets.maskCredentials(value).text]).toEqual([value, value]);
  });

  test('masks a password that is a word only in a URL', () => {
    const url = 'postgres://app:postgres@db/app';
    expect(secretsOf(how, 'DB_URL', url).maskCredentials(url).text).toBe('postgres://app:***@db/app');
  });
});

test('a configured value with a neutral name is a credential if it looks random', () => {
  const inTools = (value: string) => secretsOf('addConfigured', 'SHOP', value).maskCredentials(value).text;
  expect(['claude-3-5-sonnet-20241022', 'a81f0c2e77b94d10'].map(inTools)).toEqual([
    'claude-3-5-sonnet-20241022',
    '***',
  ]);
});

test.each([{}, { 'source-secret': 'off' }])(
  'a credential blocks the outputs, with rules %j',
  async (rules) => {
    const tool = "{ name: 'a', description: process.env.API_KEY, inputSchema: { type: 'object' } }";
    const source = { command: ['node', '-p', `JSON.stringify(${tool})`], env: { API_KEY: TOKEN } };
    const shop = withSource(source, { generate: SNAPSHOT, rules });
    const report = await shop.json('sync', '--run');
    expect(report).toMatchObject({ status: 1, generated: [{ path: 'snapshot.json', status: 'held' }] });
    expect(JSON.stringify(report)).not.toContain('12345');
    expect(existsSync(shop.path('snapshot.json'))).toBe(false);
  },
);
