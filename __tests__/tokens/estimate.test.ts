import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { toolsOf } from '../../src/core/model/tool-set.js';
import { estimateTokens, tokensOfTools } from '../../src/core/tokens/estimate.js';
import { inputOf } from '../support/core.js';

const error = (estimate, text) => Math.abs(estimate / countTokens(text) - 1);

test.each([
  'tools/orders.yaml',
  'tools/help.yaml',
  'generated/openai.json',
  'generated/anthropic.json',
  'generated/gemini/orders.json',
])('%s is within a tenth of the real tokenizer', (name) => {
  const tools = toolsOf(inputOf(readFileSync(`fixtures/example/${name}`, 'utf8'), { name }).toolSet);
  const compact = JSON.stringify(tools.map(({ origin }) => origin.entry));
  expect(error(tokensOfTools(tools), compact)).toBeLessThan(0.1);
});

test.each([
  ['Chinese', '根据订单号查询订单的详细信息，包括商品、收货地址和物流状态。如果没有找到订单，则返回空列表。'],
  ['Japanese', '指定された都市の現在の天気を取得します。気温の単位は摂氏または華氏から選択できます。'],
  ['Russian', 'Возвращает текущую погоду в указанном городе. Температуру можно получить в градусах Цельсия.'],
  [
    'German',
    'Sucht Bestellungen eines Kunden und gibt höchstens zwanzig Einträge mit Lieferanschrift zurück.',
  ],
  ['constants', 'STATUS_UNSPECIFIED PENDING_REVIEW IN_PROGRESS CANCELLED_BY_USER HTTP_ERROR'],
  [
    'base64',
    Buffer.from(Array.from({ length: 600 }, (_, i) => (i * i * 31 + i * 7) % 251)).toString('base64'),
  ],
])('a tool with %s in it is within a fifth', (_, description) => {
  const text = JSON.stringify({ name: 'get_order', description, inputSchema: { type: 'object' } });
  expect(error(estimateTokens(text), text)).toBeLessThan(0.2);
});

test('no text is no tokens', () => {
  expect(estimateTokens('')).toBe(0);
});
