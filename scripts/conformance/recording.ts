// The fates that a run found, as they are kept in fixtures/conformance.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isObject } from '../../src/core/model/json/value.js';
import type { Outcome } from './fate.js';
import type { Probe } from './probes.js';

export interface Recording {
  version: string;
  date: string;
  /** By the probe's id. `digest` identifies the tools that were listed, so that a changed probe is run again. */
  outcomes: Record<string, Outcome & { digest: string }>;
}

const FOLDER = new URL('../../fixtures/conformance/', import.meta.url);

/** It does not depend on the order of keys. */
export function digestOf({ tools }: Probe): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return createHash('sha256').update(JSON.stringify(tools, sorted)).digest('hex').slice(0, 8);
}

export function readRecording(receiver: string): Recording {
  return JSON.parse(readFileSync(new URL(`${receiver}.json`, FOLDER), 'utf8')) as Recording;
}

/** With one line for each probe, so that a diff shows which fates a release changed. */
export function writeRecording(receiver: string, { version, date, outcomes }: Recording): void {
  const lines = Object.entries(outcomes).map(([id, outcome]) => `    "${id}": ${JSON.stringify(outcome)}`);
  const text = `{\n  "version": "${version}",\n  "date": "${date}",\n  "outcomes": {\n${lines.join(',\n')}\n  }\n}\n`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL(`${receiver}.json`, FOLDER), text);
}
