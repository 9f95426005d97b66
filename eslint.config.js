import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Imports run one way: cli and action → report and project → core. */
function layer(folder, forbidden, { pure = false } = {}) {
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: 'Imports run from the shells to the core, never back.',
    },
  ];
  if (pure) {
    patterns.push({
      regex: '^(node:(fs|child_process|https?|net|os|process)|@actions/|fast-glob)',
      message: 'This layer does no I/O.',
    });
  }
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist/', 'coverage/', '**/*.generated.js'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  layer('core', ['cli', 'action', 'workspace', 'report'], { pure: true }),
  layer('report', ['cli', 'action', 'workspace'], { pure: true }),
  layer('workspace', ['cli', 'action', 'report']),
  layer('cli', ['action']),
  layer('action', ['cli']),
);
