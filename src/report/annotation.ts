import { posix } from 'node:path';
import type { Finding } from '../core/model/finding.js';
import { bySeverity } from '../core/model/severity.js';

export interface RepositoryOptions {
  /** The working directory's path from the repository root, with forward slashes. */
  root?: string;
}

/** GitHub attaches a finding to a file only by its path from the repository root. */
export function repositoryPath(file: string, root = ''): string {
  return posix.join(root, file);
}

/** GitHub shows a limited number of findings, so the most severe go first. Within a severity the order is kept. */
export function errorsFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(bySeverity);
}

export function annotationTitle({ rule }: Finding): string {
  return `tooldef: ${rule}`;
}

/** Half of a surrogate pair, which a JSON escape can spell, is not text that a URL or GitHub's API can contain. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

/** A path as part of a URL, with nothing left in it that could end a Markdown link or an attribute. */
export function encodePath(path: string): string {
  return encodeURIComponent(wellFormed(path))
    .replaceAll('%2F', '/')
    .replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Text of at most `bytes` bytes of UTF-8, cut between characters. GitHub counts some "character" limits in bytes. */
export function clip(text: string, bytes: number): string {
  const whole = wellFormed(text);
  if (Buffer.byteLength(whole) <= bytes) return whole;
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(bytes - Buffer.byteLength('…')));
  return `${whole.slice(0, read)}…`;
}
