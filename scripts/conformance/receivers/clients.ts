// How each MCP client is made to list the probes and send one request, offline and with its telemetry off.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Receiver, Release } from '../receiver.js';
import { MADE_UP_KEY, type Sandbox } from '../sandbox.js';
import { serveProbes, serveProvider, type ProbeServer } from '../stand-ins.js';

interface Launch {
  command: string[];
  variables: Record<string, string>;
}

/** Writes a client's settings, and says how to start it. */
type Configure = (servers: ProbeServer[], providerUrl: string, sandbox: Sandbox) => Launch;

const WAIT_FOR_SERVER = 60_000;
const WAIT_FOR_REQUEST = 600_000;

function client(about: Omit<Receiver, 'observe'>, configure: Configure): Receiver {
  return {
    ...about,
    async observe(probes, sandbox) {
      const [servers, provider] = [await serveProbes(probes), await serveProvider()];
      const { command, variables } = configure(servers, provider.url, sandbox);
      const exit = once(sandbox.start(command, variables), 'exit').then(() => undefined);
      const tools = await Promise.race([provider.tools, exit, setTimeout(WAIT_FOR_REQUEST, undefined)]);
      if (!tools) throw new Error('No request with tools reached the provider.');
      return servers.map(({ name, wasListed }) => {
        if (!wasListed) throw new Error(`The server ${name} was never asked for its tools.`);
        return { tools: tools.filter((tool) => tool.name.includes(name)) };
      });
    },
  };
}

const npm = (name: string, version: string): Release => ({ registry: 'npm', package: name, version });

function byName(servers: ProbeServer[], entry: (url: string) => object): Record<string, object> {
  return Object.fromEntries(servers.map(({ name, url }) => [name, entry(url)]));
}

const codex = client(
  {
    id: 'codex',
    title: 'Codex',
    target: 'codex',
    provider: 'openai-responses',
    release: npm('@openai/codex', '0.177.3'),
  },
  (servers, url, sandbox) => {
    const features = `plugins apps remote_plugin daemon_auto_start daemon_updates in_app_updates
      api_key_model_discovery shell_snapshot`.split(/\s+/);
    const settings = [
      // With a model that it knows, it defers MCP tools.
      'model = "probe-model"',
      'model_provider = "stand-in"',
      `model_providers.stand-in = { name = "stand-in", base_url = "${url}/v1", env_key = "KEY", wire_api = "responses" }`,
      `mcp_optional_startup_grace_ms = ${2 * WAIT_FOR_SERVER}`,
      'check_for_update_on_startup = false',
      'analytics.enabled = false',
      'feedback.enabled = false',
      'otel.metrics_exporter = "none"',
      ...features.map((feature) => `features.${feature} = false`),
      ...servers.map(
        (server) =>
          `mcp_servers.${server.name} = { url = "${server.url}", startup_timeout_sec = ${WAIT_FOR_SERVER / 1000} }`,
      ),
    ];
    sandbox.write('.codex/config.toml', settings.join('\n'));
    const program = 'node_modules/@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex';
    return {
      command: [sandbox.installed(program), 'exec', '--skip-git-repo-check', 'hi'],
      variables: { KEY: MADE_UP_KEY, RUST_LOG: 'warn' },
    };
  },
);

const claudeCode = client(
  {
    id: 'claude-code',
    title: 'Claude Code',
    target: 'claude-code',
    provider: 'anthropic',
    release: npm('@anthropic-ai/claude-code', '2.1.358'),
  },
  (servers, url, sandbox) => {
    const config = sandbox.write('mcp.json', {
      mcpServers: byName(servers, (url) => ({ type: 'http', url })),
    });
    const program = sandbox.installed('node_modules/@anthropic-ai/claude-code-linux-x64/claude');
    return {
      command: [program, '-p', 'hi', '--strict-mcp-config', '--mcp-config', config],
      variables: {
        ANTHROPIC_API_KEY: MADE_UP_KEY,
        ANTHROPIC_BASE_URL: url,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        DISABLE_TELEMETRY: '1',
        DISABLE_ERROR_REPORTING: '1',
        DISABLE_AUTOUPDATER: '1',
        // Otherwise the first request leaves tools out, to be searched for or to be added later.
        ENABLE_TOOL_SEARCH: 'false',
        MCP_CONNECTION_NONBLOCKING: 'false',
        MCP_CONNECT_TIMEOUT_MS: `${WAIT_FOR_REQUEST}`,
        MCP_TIMEOUT: `${WAIT_FOR_REQUEST}`,
        CLAUDE_CODE_MCP_STARTUP_WAIT_MS: `${WAIT_FOR_REQUEST}`,
      },
    };
  },
);

const geminiCli = client(
  {
    id: 'gemini-cli',
    title: 'Gemini CLI',
    target: 'gemini-cli',
    provider: 'gemini-declarations',
    release: npm('@google/gemini-cli', '0.72.0'),
  },
  (servers, url, sandbox) => {
    sandbox.write('.gemini/settings.json', {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: 'gemini-api-key' } },
      mcpServers: byName(servers, (httpUrl) => ({ httpUrl, trust: true })),
    });
    const program = sandbox.installed('node_modules/@google/gemini-cli/bundle/gemini.js');
    return {
      command: [process.execPath, program, '-m', 'gemini-2.5-pro', '-p', 'hi'],
      variables: {
        GEMINI_API_KEY: MADE_UP_KEY,
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
    };
  },
);

/** It rewrites schemas by the provider's package and the model's name. */
const opencode = [
  { family: 'claude', provider: 'anthropic', npm: '@ai-sdk/anthropic', model: 'claude-sonnet-4-5' },
  { family: 'gpt', provider: 'openai-responses', npm: '@ai-sdk/openai', model: 'gpt-5' },
  {
    family: 'gemini',
    provider: 'gemini-declarations:openapi',
    npm: '@ai-sdk/google',
    model: 'gemini-2.5-pro',
  },
].map(({ family, provider, npm: sdk, model }) =>
  client(
    {
      id: `opencode-${family}`,
      title: `opencode with ${model}`,
      target: 'opencode',
      provider,
      release: npm('opencode-ai', '1.19.5'),
    },
    (servers, url, sandbox) => {
      const options = { baseURL: `${url}/v1`, apiKey: MADE_UP_KEY };
      sandbox.write('.config/opencode/opencode.json', {
        autoupdate: false,
        share: 'disabled',
        snapshot: false,
        enabled_providers: ['stand-in'],
        provider: { 'stand-in': { npm: sdk, options, models: { [model]: {} } } },
        model: `stand-in/${model}`,
        mcp: byName(servers, (url) => ({ type: 'remote', url, oauth: false, timeout: WAIT_FOR_REQUEST })),
      });
      const program = sandbox.installed('node_modules/opencode-linux-x64/bin/opencode');
      const disabled = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'CLAUDE_CODE'];
      return {
        command: [program, 'run', '--pure', '--print-logs', '--title', 'probes', 'hi'],
        variables: {
          ...Object.fromEntries(disabled.map((feature) => [`OPENCODE_DISABLE_${feature}`, '1'])),
          npm_config_offline: 'true',
        },
      };
    },
  ),
);

/** With the user's own key. What GitHub's gateway does with a request cannot be seen from here. */
const copilotCli = [
  { family: 'claude', provider: 'anthropic', type: 'anthropic', model: 'claude-sonnet-4.5' },
  { family: 'gpt', provider: 'openai-chat', type: 'openai', model: 'gpt-4.1' },
  { family: 'gemini', provider: 'gemini-openai', type: 'openai', model: 'gemini-2.5-pro' },
].map(({ family, provider, type, model }) =>
  client(
    {
      id: `copilot-cli-${family}`,
      title: `Copilot CLI with ${model}`,
      target: 'copilot-cli',
      provider,
      release: npm('@github/copilot', '1.0.102'),
    },
    (servers, url, sandbox) => {
      sandbox.write('.copilot/mcp-config.json', {
        mcpServers: byName(servers, (url) => ({ type: 'http', url, tools: ['*'] })),
      });
      const program = sandbox.installed('node_modules/@github/copilot-linux-x64/copilot');
      return {
        command: [program, '--no-auto-update', '--disable-builtin-mcps', '-p', 'hi'],
        variables: {
          COPILOT_OFFLINE: 'true',
          COPILOT_AUTO_UPDATE: 'false',
          COPILOT_PROVIDER_TYPE: type,
          COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
          COPILOT_PROVIDER_API_KEY: MADE_UP_KEY,
          COPILOT_MODEL: model,
        },
      };
    },
  ),
);

export const CLIENTS: readonly Receiver[] = [claudeCode, codex, ...copilotCli, geminiCli, ...opencode];
