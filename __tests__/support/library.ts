import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { project, ROOT } from './project.js';

const PACKAGES = ['openai', 'zod', '@anthropic-ai', '@aws-sdk', '@google', '@modelcontextprotocol', '@types'];

/** A temporary project that has the bundled library and the providers' SDKs in its node_modules. */
export function projectWithLibrary(files: Record<string, unknown> = {}) {
  const made = project(files);
  mkdirSync(made.path('node_modules'));
  for (const name of PACKAGES)
    symlinkSync(join(ROOT, 'node_modules', name), made.path(`node_modules/${name}`), 'junction');
  for (const path of ['package.json', 'dist/lib'])
    cpSync(join(ROOT, path), made.path(`node_modules/tooldef/${path}`), { recursive: true });
  return made;
}
