import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withRolldown, type Build } from './bundlers.js';

/** In the order of the cascade. */
const STYLES = ['base', 'controls', 'layout', 'lists', 'overlays'];

/**
 * The web page as one file. A page that is opened from a disk may load neither modules nor workers from other
 * files, and with nothing to load its policy can forbid every request.
 */
export function asOnePage(folder: string): Build {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const script = async (entry: string): Promise<{ code: string; modules: string[] }> => {
    const output = { format: 'iife', minify: true } as const;
    const build = withRolldown({ entry: join(folder, entry) }, output, { platform: 'browser' });
    const { files, modules } = await build();
    return { code: files['entry.js'] ?? '', modules };
  };

  return async () => {
    const [page, worker] = await Promise.all([script('main.tsx'), script('worker/main.ts')]);
    if (/<\/script|<!--/i.test(page.code))
      throw new Error("The page's script has text that would end its element.");
    const parts: Record<string, string> = {
      policy: policyFor(page.code),
      style: `<style>\n${STYLES.map((name) => read(`styles/${name}.css`)).join('\n')}</style>`,
      scripts: [
        `<script id="worker" type="application/json">${JSON.stringify(worker.code).replace(/<(?=[/!])/g, '\\u003c')}</script>`,
        `<script>${page.code}</script>`,
      ].join('\n'),
    };
    return {
      files: {
        'index.html': read('index.html').replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ''),
      },
      modules: [...page.modules, ...worker.modules],
    };
  };
}

/** The same policy applies to a worker that is created from a blob. */
function policyFor(script: string): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    'worker-src blob:',
    // CodeMirror writes its styles when it starts. No style can load anything.
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
