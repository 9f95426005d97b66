// A 100 kB model in GGUF format, for runtimes that need one to start. It is untrained, but accepts tools.

const CHAT_TEMPLATE = `{%- if tools %}<|im_start|>system
{% for tool in tools %}{{ tool | tojson }}
{% endfor %}<|im_end|>
{% endif %}
{%- for message in messages %}<|im_start|>{{ message.role }}
{% if message.content %}{{ message.content }}{% endif %}
{%- if message.tool_calls %}{% for call in message.tool_calls %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}{% endif %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}`;

export const CONTEXT_LENGTH = 32_768;
const WIDTH = 32;
const ALIGNMENT = 32;

/** GGUF's numbers for the types of values, and for the kinds of tokens. */
const TYPE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 };

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const float32 = (value: number): Buffer => Buffer.from(Float32Array.of(value).buffer);
const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);

const integerValue = (value: number): Buffer[] => [uint32(TYPE.uint32), uint32(value)];
const textValue = (text: string): Buffer[] => [uint32(TYPE.string), string(text)];
const listValue = (type: number, items: Buffer[]): Buffer[] => [
  uint32(TYPE.array),
  uint32(type),
  uint64(items.length),
  ...items,
];

function vocabulary(): { text: string; kind: number }[] {
  const tokens = (kind: number, texts: string[]): { text: string; kind: number }[] =>
    texts.map((text) => ({ text, kind }));
  const bytes = Array.from({ length: 256 }, (_, i) => `<0x${i.toString(16).toUpperCase().padStart(2, '0')}>`);
  const printable = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));
  return [
    ...tokens(TOKEN.unknown, ['<unk>']),
    ...tokens(TOKEN.control, ['<s>', '</s>', '<|im_start|>', '<|im_end|>']),
    ...tokens(TOKEN.byte, bytes),
    ...tokens(TOKEN.normal, ['\u2581', ...printable]),
  ];
}

export function tinyModel(): Buffer {
  const tokens = vocabulary();
  const metadata = Object.entries({
    'general.architecture': textValue('llama'),
    'general.file_type': integerValue(0),
    'llama.context_length': integerValue(CONTEXT_LENGTH),
    'llama.embedding_length': integerValue(WIDTH),
    'llama.block_count': integerValue(1),
    'llama.feed_forward_length': integerValue(WIDTH),
    'llama.attention.head_count': integerValue(1),
    'llama.attention.head_count_kv': integerValue(1),
    'llama.attention.layer_norm_rms_epsilon': [uint32(TYPE.float32), float32(1e-5)],
    'llama.vocab_size': integerValue(tokens.length),
    'tokenizer.ggml.model': textValue('llama'),
    'tokenizer.ggml.tokens': listValue(
      TYPE.string,
      tokens.map(({ text }) => string(text)),
    ),
    'tokenizer.ggml.scores': listValue(
      TYPE.float32,
      tokens.map(() => float32(0)),
    ),
    'tokenizer.ggml.token_type': listValue(
      TYPE.int32,
      tokens.map(({ kind }) => uint32(kind)),
    ),
    'tokenizer.ggml.bos_token_id': integerValue(1),
    'tokenizer.ggml.eos_token_id': integerValue(2),
    'tokenizer.chat_template': textValue(CHAT_TEMPLATE),
  });
  const matrices = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const tensors = [
    ...['token_embd', 'output'].map((name) => ({ name, shape: [WIDTH, tokens.length] })),
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => ({ name, shape: [WIDTH] })),
    ...matrices.map((name) => ({ name: `blk.0.${name}`, shape: [WIDTH, WIDTH] })),
  ];

  const parts = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(metadata.length)];
  for (const [key, value] of metadata) parts.push(string(key), ...value);
  let dataLength = 0;
  for (const { name, shape } of tensors) {
    // Type 0 is a 32-bit float.
    parts.push(
      string(`${name}.weight`),
      uint32(shape.length),
      ...shape.map(uint64),
      uint32(0),
      uint64(dataLength),
    );
    dataLength += shape.reduce((bytes, size) => bytes * size, Float32Array.BYTES_PER_ELEMENT);
  }
  const header = Buffer.concat(parts);
  // Every weight is zero.
  return Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT + dataLength);
}
