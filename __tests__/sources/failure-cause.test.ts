import { expect, test } from '@jest/globals';
import { causeIn } from '../../src/workspace/sources/failure-cause.js';
import { withSource } from '../support/sources.js';

const BOX = 'Usage: notes [OPTIONS] COMMAND\n╭─ Error ───╮\n│ Missing   │\n│ command.  │\n╰───────────╯';

test.each([
  ['Typer', BOX, 'Missing command.'],
  ['go run', '2026/01/02 TOKEN is not set\nexit status 1', '2026/01/02 TOKEN is not set'],
  [
    'a Go panic',
    'panic: no token\ngoroutine 1 [running]:\nmain.main()\n\t/a/main.go:4 +0x25\nexit status 2',
    'panic: no token',
  ],
  [
    "Go's flags",
    'flag provided but not defined: -x\nUsage of notes:\n  -port int',
    'flag provided but not defined: -x',
  ],
  [
    'Cobra',
    'Error: unknown command "x"\nUsage:\n  notes [command]\nFlags:\n  -h, --help',
    'Error: unknown command "x"',
  ],
  ['argparse', 'usage: notes [-h] dir\nnotes: error: dir is required', 'notes: error: dir is required'],
  ['usage alone', 'Usage:\n  notes [command]\nFlags:\n  -v', 'Usage: notes [command]'],
  ['Node', "Error: no token\n    at a.js:1\n  code: 'E'\n}\nNode.js v20.1.0", 'Error: no token'],
  [
    'a thrown string',
    'no token\n(Use `node --trace-uncaught ...` to show where)\nNode.js v20.1.0',
    'no token',
  ],
  [
    'npm',
    'Set TOKEN first.\nnpm error Lifecycle script `start` failed\nnpm error code 1\nnpm error',
    'Set TOKEN first.',
  ],
  [
    'Yarn',
    'Set TOKEN first.\nerror Command failed with exit code 1.\ninfo Visit the docs.',
    'Set TOKEN first.',
  ],
  ['Python', 'Traceback (most recent call last):\n  File "a.py"\nKeyError: \'TOKEN\'', "KeyError: 'TOKEN'"],
  [
    'Rust',
    "thread 'main' panicked at src/main.rs:2:5:\nno token\nnote: run with `RUST_BACKTRACE=1`",
    'no token',
  ],
  ['a logger', 'level=error msg="no token"\nlevel=info msg="stopping"', 'level=error msg="no token"'],
])('the cause in the output of %s', (_, stderr, cause) => {
  expect(causeIn(stderr.split('\n'))).toBe(cause);
});

test('the headline has a cause that is above the lines shown, and usage text points to the arguments', async () => {
  const script = "console.error('Error: no such flag\\nUsage:\\n' + '  -x\\n'.repeat(30)); process.exit(2)";
  const { findings } = await withSource({ command: ['node', '-e', script] }).json('check', '--run');
  expect(findings).toMatchObject([
    {
      message: 'Source "shop" exited with code 2: Error: no such flag.',
      help: expect.stringContaining('arguments'),
    },
  ]);
  expect(findings[0].notes).toHaveLength(20);
});
