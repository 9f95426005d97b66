import { isUnknownAt } from '../../model/document.js';
import { documented } from '../../model/fact.js';
import type { Path } from '../../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../../model/json/value.js';
import { likelyMeant, quote } from '../../model/text.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

const FLAT_KEY = 'ui/resourceUri';
const UI_KEYS = ['resourceUri', 'visibility'];
const RESOURCE_KEYS = ['csp', 'permissions'];
const AUDIENCES = ['model', 'app'];

export const mcpAppMeta = defineRule({
  id: 'mcp-app-meta',
  scope: 'source',
  summary: '"_meta.ui" must follow the MCP Apps extension.',
  why: 'A host shows a view only for a "ui://" address, and shows a tool only to the audiences in "visibility". It ignores keys that it does not know, so the view is missing without any message.',
  severity: 'error',
  evidence: [
    documented('https://www.npmjs.com/package/@modelcontextprotocol/ext-apps/v/2.2.0', '2026-12-30'),
  ],
  example: () =>
    inFile(
      mcpTool({ _meta: { ui: { resourceUri: 'https://example.com/results.html' } } }),
      mcpTool({ _meta: { ui: { resourceUri: 'ui://notes/results.html' } } }),
    ),

  tool({ tool: { origin }, entry, report }) {
    const meta = entry?._meta;
    if (!isObject(meta)) return;
    const [uiPath, flatPath] = [
      [...origin.path, '_meta', 'ui'],
      [...origin.path, '_meta', FLAT_KEY],
    ];
    const ui = isObject(meta.ui) ? meta.ui : {};
    const flat = meta[FLAT_KEY];
    const faults = [
      ...addressFaults(ui.resourceUri, [...uiPath, 'resourceUri']),
      ...visibilityFaults(ui.visibility, [...uiPath, 'visibility']),
      ...keyFaults(ui, uiPath),
    ];
    for (const fault of faults) report(fault);
    if (typeof meta.ui === 'string' && meta.ui.startsWith('ui://'))
      report({
        at: uiPath,
        message: '"ui" must be an object, not the address itself.',
        help: `Write "ui": {"resourceUri": ${quote(meta.ui)}}.`,
      });

    // The SDK writes the same address under both keys, for older hosts.
    if (flat === undefined || flat === ui.resourceUri) return;
    if (isUnknownAt({ document: origin.document, at: [...uiPath, 'resourceUri'] })) return;
    const isAlone = ui.resourceUri === undefined;
    const [invalid] = isAlone ? addressFaults(flat, flatPath) : [];
    report(
      invalid ?? {
        at: flatPath,
        atMost: isAlone ? 'notice' : 'warning',
        message: `${quote(FLAT_KEY)} ${isAlone ? 'is deprecated' : 'differs from "ui.resourceUri", so older hosts show another view'}.`,
        help: isAlone ? `Add "ui": {"resourceUri": ${quote(flat)}}.` : 'Give both the same address.',
      },
    );
  },
});

function addressFaults(address: Json | undefined, at: Path): RuleDiagnostic[] {
  if (address === undefined || (typeof address === 'string' && address.startsWith('ui://'))) return [];
  return [
    {
      at,
      message: `The address of the view must start with "ui://", but is ${quote(address)}.`,
      help: 'Serve the page as a resource with a "ui://" address, and name that address here.',
    },
  ];
}

function visibilityFaults(visibility: Json | undefined, at: Path): RuleDiagnostic[] {
  if (visibility === undefined) return [];
  const help = 'Write ["model"], ["app"] or ["model", "app"].';
  if (!Array.isArray(visibility))
    return [{ at, message: `"visibility" must be a list, not ${quote(visibility)}.`, help }];
  return visibility.flatMap((audience, i) =>
    typeof audience === 'string' && AUDIENCES.includes(audience)
      ? []
      : {
          at: [...at, i],
          message: `"visibility" allows only "model" and "app", not ${quote(audience)}.`,
          help,
        },
  );
}

function keyFaults(ui: JsonObject, path: Path): RuleDiagnostic[] {
  const unused = UI_KEYS.filter((key) => ui[key] === undefined);
  return Object.keys(ui).flatMap((key) => {
    const meant = likelyMeant(key, unused);
    if (!meant && !RESOURCE_KEYS.includes(key)) return [];
    return {
      at: [...path, key],
      atMost: 'warning',
      message: `Hosts ignore ${quote(key)} in the "_meta.ui" of a tool.`,
      help: meant ? `Did you mean ${quote(meant)}?` : 'Move it to the "_meta.ui" of the resource.',
    };
  });
}
