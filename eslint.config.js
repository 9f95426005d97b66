import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of the core, in order. Each may import only from those before it, types included. */
const CORE = [
  'model',
  'schema',
  'documents',
  'formats',
  'targets',
  'code',
  'libraries',
  'read',
  'rules',
  'lint',
  'transform/bundle',
  'transform/adapt',
  'transform/restore',
  'transform/convert',
  'write',
  'fix',
  'findings',
  'tokens',
  'diff',
  'pipeline',
  'config',
];

const SHELLS = ['cli', 'action', 'web'];
const NODE = `^(node:|(${builtinModules.join('|')})$|@actions/|fast-glob)`;
const IO = '^(node:(fs|child_process|https?|net|os|process)|@actions/|fast-glob)';

function restrictImports(folder, patterns) {
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function notFrom(folders) {
  return {
    regex: `^(\\.\\./)+(${folders.map((folder) => folder.replace(/^\w+\//, '($&)?')).join('|')})/`,
    message: 'Imports run from the shells down the pipeline, never back. See docs/contributing.md.',
  };
}

const coreLayers = CORE.map((folder, i) =>
  restrictImports(`core/${folder}`, [
    notFrom([...CORE.slice(i + 1), 'report', 'library', 'workspace', ...SHELLS]),
    { regex: NODE, message: 'The core also runs in browsers.' },
  ]),
);

const pureCore = {
  files: ['src/core/**/*.ts'],
  rules: {
    'no-restricted-globals': ['error', 'Buffer', 'process', 'require', 'fetch', 'Promise'],
    'no-restricted-syntax': [
      'error',
      { selector: ':function[async=true], ImportExpression', message: 'The core is synchronous.' },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist/', 'coverage/', 'fixtures/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  coreLayers,
  pureCore,
  restrictImports('report', [
    notFrom(['workspace', ...SHELLS]),
    { regex: IO, message: 'Reporters do no I/O.' },
  ]),
  restrictImports('library', [
    notFrom(['workspace', ...SHELLS]),
    { regex: NODE, message: 'The library also runs in browsers.' },
  ]),
  restrictImports('workspace', [notFrom(['report', ...SHELLS])]),
  SHELLS.map((shell) => restrictImports(shell, [notFrom(SHELLS.filter((other) => other !== shell))])),
);
