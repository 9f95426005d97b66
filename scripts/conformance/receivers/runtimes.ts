// Local runtimes are providers themselves, so each probe is sent to them as one request.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Json } from '../../../src/core/model/json/value.js';
import { asChatTool, CANARY, type Probe } from '../probes.js';
import type { Observation, Receiver } from '../receiver.js';
import { sentTools } from '../stand-ins.js';
import { CONTEXT_LENGTH, tinyModel } from './tiny-model.js';

/** Any port is free in the sandbox. */
const PORT = 18080;
const ORIGIN = `http://127.0.0.1:${PORT}`;

async function waitFor(path: string): Promise<void> {
  for (let attempt = 0; attempt < 600; attempt++) {
    const response = await fetch(ORIGIN + path).catch(() => undefined);
    if (response?.ok) return;
    await setTimeout(200);
  }
  throw new Error('The runtime did not start.');
}

const chatTools = ({ tools }: Probe): Json => [...tools, CANARY].map(asChatTool);

interface Answer {
  error?: { message: string };
  _debug_info?: { rendered_template: string };
}

async function chat(probe: Probe, options: object): Promise<Answer> {
  const messages = [{ role: 'user', content: 'hi' }];
  const response = await fetch(`${ORIGIN}/v1/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ model: 'tiny', messages, tools: chatTools(probe), ...options }),
    signal: AbortSignal.timeout(60_000),
  });
  return (await response.json()) as Answer;
}

const llamaCpp: Receiver = {
  id: 'llama-cpp',
  title: 'llama.cpp',
  target: 'llama-cpp',
  release: { registry: 'conda-forge', package: 'llama.cpp', version: '9222', build: 'cpu*' },
  async observe(probes, sandbox) {
    const model = sandbox.write('tiny.gguf', tinyModel());
    const flags = `--jinja --offline --no-webui --port ${PORT} -t 1 -np 1 -c ${CONTEXT_LENGTH} --cache-ram 0`;
    // For some schemas its grammar uses all available memory.
    const command = ['prlimit', `--data=${2 ** 30}`, sandbox.installed('bin/llama-server'), '-m', model];
    const start = async (): Promise<ChildProcess> => {
      const child = sandbox.start([...command, ...flags.split(' ')], { OMP_NUM_THREADS: '1' });
      await waitFor('/health');
      return child;
    };
    let server = await start();
    const observations: Observation[] = [];
    for (const probe of probes) {
      const logged = sandbox.output().length;
      // Otherwise the model answers with a byte that is not valid text, and the request fails.
      const { error } = await chat(probe, { max_tokens: 1, logit_bias: [['a', 100]] }).catch(async () => {
        if (server.kill('SIGKILL')) await once(server, 'exit');
        server = await start();
        return { error: { message: 'The server crashes or hangs.' } };
      });
      // For a grammar that it cannot parse, this build only logs an error and answers without the grammar.
      const refused = error?.message ?? /error parsing grammar: .*/.exec(sandbox.output().slice(logged))?.[0];
      // Its template shows the model the schema as it is.
      observations.push(refused ? { refused } : { tools: sentTools(chatTools(probe)) });
    }
    return observations;
  },
};

/** Prints each tool as Ollama has decoded it. A template must mention tool calls to be given tools. */
const OLLAMA_TEMPLATE = `{{ range .Tools }}{{ json . }}
{{ end }}{{ range .Messages }}{{ range .ToolCalls }}<tool_call>{{ .Function.Name }}{{ end }}{{ end }}`;

const ollama: Receiver = {
  id: 'ollama',
  title: 'Ollama',
  target: 'ollama',
  release: { registry: 'conda-forge', package: 'ollama', version: '0.24.0', build: 'cpu*' },
  async observe(probes, sandbox) {
    const program = sandbox.installed('bin/ollama');
    const variables = {
      OLLAMA_HOST: ORIGIN,
      OLLAMA_NO_CLOUD: '1',
      OLLAMA_CONTEXT_LENGTH: `${CONTEXT_LENGTH}`,
    };
    sandbox.start([program, 'serve'], variables);
    await waitFor('/');
    const model = sandbox.write('tiny.gguf', tinyModel());
    const modelfile = sandbox.write('Modelfile', `FROM ${model}\nTEMPLATE """${OLLAMA_TEMPLATE}"""\n`);
    await once(sandbox.start([program, 'create', 'tiny', '-f', modelfile], variables), 'exit');
    const observations: Observation[] = [];
    for (const probe of probes) {
      const { error, _debug_info } = await chat(probe, { _debug_render_only: true });
      const lines = _debug_info?.rendered_template.trim().split('\n') ?? [];
      const tools = sentTools(lines.map((line) => JSON.parse(line) as Json));
      observations.push(error ? { refused: error.message } : { tools });
    }
    return observations;
  },
};

export const RUNTIMES: readonly Receiver[] = [llamaCpp, ollama];
