import { posix } from 'node:path';
import { unique } from '../../../core/model/collections.js';
import { likeliest, type Ecosystem } from './ecosystem.js';

export const go: Ecosystem = {
  manifests: ['go.mod'],
  codeFile: /\.go$/,
  mcpLibrary: /modelcontextprotocol\/go-sdk|mark3labs\/mcp-go|metoro-io\/mcp-golang/,
  makesServer: /\b(NewMCPServer|mcp\w*\.NewServer)\(/,

  server(pkg, files) {
    const mains = files.filter((file) => /^package main\b/m.test(pkg.text(file)));
    const folders = unique(mains.map((file) => posix.dirname(file)));
    const project = /^module\s.*?([^/\s]+)(?:\/v\d+)?\s*$/m.exec(pkg.text('go.mod'))?.[1] ?? '';
    const folder = folders.includes('.') ? '.' : likeliest(folders, `cmd/${project}`);
    if (folder === undefined) return undefined;
    const path = folder === '.' ? folder : `./${folder}`;
    const hasSubcommand = mains.some(
      (file) => posix.dirname(file) === folder && /Use:\s*"stdio"/.test(pkg.text(file)),
    );
    return {
      words: ['go', 'run', path, ...(hasSubcommand ? ['stdio'] : [])],
      steps: [
        { uses: 'actions/setup-go@v6', with: { 'go-version-file': pkg.placeOf('go.mod') } },
        // This fills the cache, so that compiling does not count against the source's timeout.
        pkg.run('go build ./...'),
      ],
    };
  },
};
