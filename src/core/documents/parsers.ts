import { parseJson } from './json/parse-json.js';
import type { Parser, Syntax } from './parser.js';
import { parseYaml } from './yaml/parse-yaml.js';

/** Every parser at once. The command line loads only the one that a file needs. */
export const PARSERS: Record<Syntax, Parser> = { json: parseJson, yaml: parseYaml };
