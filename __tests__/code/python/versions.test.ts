import { expect, test } from '@jest/globals';
import { PythonVersions } from '../../../src/core/code/project/python-versions.js';
import { readPython, type Files } from './support.js';

const locked = (version: string) => `[[package]]\nname = "fastmcp"\nversion = "${version}"\n`;
const manifest = (requirement: string) =>
  `[project]\nkeywords = ["fastmcp"]\ndependencies = [\n  "httpx",\n  "${requirement}",\n]\n`;

test.each<[string | undefined, Files]>([
  ['2.14.7', { 'uv.lock': locked('2.14.7'), 'pyproject.toml': manifest('fastmcp>=2') }],
  ['2.13.0', { 'poetry.lock': locked('2.13.0.2') }],
  ['>=3.0.0', { 'uv.lock': locked('2.14.7'), 'pyproject.toml': manifest('fastmcp>=3') }],
  ['>=2.1.0 <3.0.0', { 'pyproject.toml': manifest('FastMCP[tasks] >=2.1, <3') }],
  ['^2.12', { 'pyproject.toml': '[tool.poetry.dependencies]\nfastmcp = "^2.12"' }],
  [
    '2.12.5',
    { 'requirements.txt': '# fastmcp==1.0\r\nfastmcp==2.12.5\r\n', 'app/requirements.txt': 'httpx' },
  ],
  ['*', { 'requirements.txt': 'httpx\nfastmcp\n' }],
  ['*', { 'pyproject.toml': manifest('fastmcp') }],
  [undefined, { 'pyproject.toml': manifest('fastmcp-extras==1.0') }],
])('%s from %j', (range, files) => {
  const host = {
    files: Object.keys(files),
    has: (path: string) => path in files,
    read: (path: string) => files[path],
    show: String,
  };
  expect(new PythonVersions(host).of('fastmcp', 'app/server.py')).toBe(range);
});

const SERVER = `from enum import Enum
from fastmcp import FastMCP
mcp = FastMCP()
class Unit(Enum):
    KM = "km"
@mcp.tool
def measure(unit: Unit):
    """Measures.

    Args:
        unit: The unit.
    """
`;
const read = (requirement: string) => readPython({ 'requirements.txt': requirement, 'server.py': SERVER })[0];
const UNIT = { enum: ['km'], type: 'string' };
const ROOT = { type: 'object', required: ['unit'] };

test.each([
  ['2.10.6', { $defs: { Unit: { ...UNIT, title: 'Unit' } }, properties: { unit: { $ref: '#/$defs/Unit' } } }],
  ['2.14.3', { $defs: { Unit: UNIT }, properties: { unit: { $ref: '#/$defs/Unit' } } }],
  ['2.14.7', { properties: { unit: UNIT } }],
  ['3.1.0', { properties: { unit: UNIT }, additionalProperties: false }],
  ['3.4.4', { properties: { unit: { ...UNIT, description: 'The unit.' } }, additionalProperties: false }],
])('fastmcp %s writes its own schema', (version, schema) => {
  const { definition, unknown } = read(`fastmcp==${version}`);
  expect([definition.inputSchema, unknown]).toEqual([{ ...ROOT, ...schema }, []]);
  expect(definition.description.includes('Args:')).toBe(version !== '3.4.4');
});

test('what a range does not settle is unknown', () => {
  expect(read('fastmcp>=3').unknown.sort()).toEqual([
    '/description',
    '/inputSchema/properties/unit/description',
  ]);
});

test('a script may name its own versions', () => {
  const script = `# /// script\n# dependencies = ["fastmcp==2.14.7"]\n# ///\n${SERVER}`;
  expect(readPython(script)[0].definition.inputSchema).toEqual({ ...ROOT, properties: { unit: UNIT } });
});
