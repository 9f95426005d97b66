import type { SetupStep } from '../../../core/model/setup-step.js';
import { likeliest, type Ecosystem, type Package } from './ecosystem.js';

const SET_UP_PYTHON: SetupStep = { uses: 'actions/setup-python@v6', with: { 'python-version': '3.13' } };
const MANAGERS = [
  { name: 'uv', lockFile: 'uv.lock', install: 'uv sync' },
  { name: 'poetry', lockFile: 'poetry.lock', install: 'poetry install' },
  { name: 'pdm', lockFile: 'pdm.lock', install: 'pdm install' },
];

export const python: Ecosystem = {
  manifests: ['pyproject.toml', 'requirements.txt'],
  codeFile: /\.py$/,
  mcpLibrary: /(^|["'])(fast)?mcp(?![\w-])/m,
  makesServer: /\b(FastMCP|MCPServer)[([]|^\s*@\w+\.list_tools\(/m,
  agentLibrary: /^(from|import) (agents|langchain(_core)?)\b/m,
  makesTool: /^(@[\w.]*tool|\w+(:.*)? = (\[|.*[tT]ool))/m,

  server(pkg, files) {
    const manifest = pkg.text('pyproject.toml');
    const table =
      /^\[(?:project|tool\.poetry)\.scripts\][^\n]*((?:\n(?!\[)[^\n]*)*)/m.exec(manifest)?.[1] ?? '';
    const scripts = [...table.matchAll(/^["']?([\w.-]+)["']?\s*=/gm)].map(([, name = '']) => name);
    const script = likeliest(scripts, /^name\s*=\s*["'](.*?)["']/m.exec(manifest)?.[1] ?? '');
    const main = files.find((file) => /__main__/.test(pkg.text(file)) && /mcp/i.test(pkg.text(file)));
    const words = script ? [script] : main && ['python', main];
    const { runner, steps } = installation(pkg);
    return words ? { words: [...runner, ...words], steps } : undefined;
  },

  module(pkg) {
    const { runner, steps } = installation(pkg);
    // The .venv that uv creates is found automatically.
    return {
      steps,
      ...(runner.length > 0 && runner[0] !== 'uv' && { python: `${runner.join(' ')} python` }),
    };
  },
};

function installation(pkg: Package): { runner: string[]; steps: SetupStep[] } {
  const root = pkg.nearest(MANAGERS.map(({ lockFile }) => lockFile));
  const manager =
    MANAGERS.find(({ lockFile }) => root?.has(lockFile)) ??
    MANAGERS.find(({ name }) => pkg.text('pyproject.toml').includes(`[tool.${name}`));
  if (!manager) {
    const isPackage = /^\[project\]/m.test(pkg.text('pyproject.toml'));
    return {
      runner: [],
      steps: [SET_UP_PYTHON, pkg.run(`pip install ${isPackage ? '-e .' : '-r requirements.txt'}`)],
    };
  }
  const setUp: SetupStep[] =
    manager.name === 'uv'
      ? [{ uses: 'astral-sh/setup-uv@v7' }]
      : [SET_UP_PYTHON, { run: `pipx install ${manager.name}`, isForRunner: true }];
  return { runner: [manager.name, 'run'], steps: [...setUp, pkg.run(manager.install)] };
}
