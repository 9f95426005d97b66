import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type ParseError,
} from 'jsonc-parser';
import { Unparseable } from '../../documents/faults.js';
import type { CatalogKind, Shows } from '../../model/catalog.js';
import { toJsonText } from '../../model/json/text.js';
import { compact, isObject, type Json } from '../../model/json/value.js';
import type { Span } from '../../model/source-file.js';
import type { Tool } from '../../model/tool.js';
import { REFERENCE, TABLE, type MarkdownLayout } from './markdown.js';
import { findRegion, markersFor } from './regions.js';

/** A catalog in a form that does not depend on how its file is formatted. */
export interface CatalogContent {
  text: string;
  /** By the name of the tool. */
  entries: Map<string, string>;
}

/** What a file lists, what it should list, and the file with that change made. */
export interface CatalogUpdate {
  found: CatalogContent;
  wanted: CatalogContent;
  /** Where the catalog starts in the old text. */
  at: Span;
  text: string;
}

export interface CatalogWriter {
  shows: Shows;
  /** Whether it can be written without knowing which of several definitions of one name is used. */
  canList(versions: readonly Tool[]): boolean;
  /** The text that a missing file starts from. */
  emptyFile(regions: readonly (string | undefined)[]): string;
  /** Throws `Unparseable` if the text has no safe place for the catalog. */
  update(text: string, tools: readonly Tool[], region: string | undefined): CatalogUpdate;
}

function markdownWriter(layout: MarkdownLayout): CatalogWriter {
  function contentOf(markdown: string): CatalogContent {
    const text = withoutFormatting(markdown);
    const starts = [...text.matchAll(layout.entryStart)];
    const entries = starts.map(
      ({ 1: name = '', index }, i) => [name, text.slice(index, starts[i + 1]?.index).trim()] as const,
    );
    return { text, entries: new Map(entries) };
  }
  return {
    shows: layout.shows,
    canList: () => true,
    emptyFile: (regions) => `${['# Tools', ...regions.flatMap(markersFor)].join('\n\n')}\n`,
    update(text, tools, name) {
      const { marker, content, level } = findRegion(text, name);
      const markdown = tools.length > 0 ? layout.write(tools, level) : 'No tools.';
      return {
        found: contentOf(text.slice(content.start, content.end)),
        wanted: contentOf(markdown),
        at: marker,
        text: splice(text, content, `\n\n${markdown}\n\n`),
      };
    },
  };
}

/** Undoes what Markdown formatters vary: line wrapping, table padding, bullets and backslash escapes of "_". */
function withoutFormatting(markdown: string): string {
  const parts = markdown
    .replace(/\r\n?/g, '\n')
    .trim()
    .split(/(^```$[^]*?^```$)/m);
  const plain = (prose: string): string =>
    prose
      .replace(/^( *)[*+] /gm, '$1- ')
      .replace(/(?<=[^\n])\n(?!\n|$|\|| *(?:-|\d+\.) )/g, ' ')
      .replace(/(?<=\S)[ \t]+/g, ' ')
      .replace(/^\|[-| ]+\|$/gm, (rule) => rule.replace(/ ?-+ ?/g, ' --- '))
      .replace(/\\_/g, '_')
      .replace(/ $/gm, '');
  return `${parts.map((part, i) => (i % 2 === 0 ? plain(part) : part)).join('')}\n`.trimStart();
}

/** The "tools" member of an MCP bundle's manifest. */
const MCPB: CatalogWriter = {
  shows: (_, part) => part === 'description',
  canList: (versions) => versions.every(({ description }) => description === versions[0]?.description),
  emptyFile: () => '{\n  "tools": []\n}\n',
  update(text, tools) {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors);
    const [error] = errors;
    if (error || root?.type !== 'object') {
      const cause = error
        ? printParseErrorCode(error.error)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase()
        : 'it is not an object';
      const wording = {
        message: `This manifest is not a valid JSON object: ${cause}.`,
        help: 'Correct it, and run the command again.',
      };
      throw new Unparseable('generated-conflict', wording, error?.offset);
    }
    const entries = tools.map(({ name, description }) => compact({ name, description: description?.trim() }));
    const list = [...new Map(entries.map((entry) => [toJsonText(entry), entry])).values()];
    const indent = /^\s*\{\s*?\n([ \t]+)/.exec(text)?.[1] ?? '  ';
    const json = toJsonText(list, indent, indent);
    const old = findNodeAtLocation(root, ['tools']);
    const key = old?.parent?.children?.[0] ?? { offset: root.offset, length: 1 };
    const last = root.children?.at(-1);
    const end = last ? last.offset + last.length : root.offset + 1;
    return {
      found: manifestContent(old ? (getNodeValue(old) as Json) : null),
      wanted: manifestContent(list),
      at: { start: key.offset, end: key.offset + key.length },
      text: old
        ? splice(text, { start: old.offset, end: old.offset + old.length }, json)
        : splice(
            text,
            { start: end, end },
            `${last ? ',' : ''}\n${indent}"tools": ${json}${last ? '' : '\n'}`,
          ),
    };
  },
};

/** The keys of an entry are sorted, because their order means nothing. */
function manifestContent(tools: Json): CatalogContent {
  const sorted = (entry: Json): Json =>
    isObject(entry) ? compact({ name: entry.name, description: entry.description, ...entry }) : entry;
  const list = Array.isArray(tools) ? tools.map(sorted) : [];
  const entries = list.flatMap((entry) =>
    isObject(entry) && typeof entry.name === 'string' ? [[entry.name, toJsonText(entry)] as const] : [],
  );
  return { text: Array.isArray(tools) ? `${toJsonText(list)}\n` : '', entries: new Map(entries) };
}

/** The new part uses the line endings that the file has at that place. */
function splice(text: string, { start, end }: Span, part: string): string {
  const lineEnd = /\r\n|\n/.exec(text.slice(start))?.[0] ?? /\r\n|\n/.exec(text)?.[0] ?? '\n';
  return text.slice(0, start) + part.replaceAll('\n', lineEnd) + text.slice(end);
}

export const CATALOG_WRITERS: Record<CatalogKind, CatalogWriter> = {
  table: markdownWriter(TABLE),
  reference: markdownWriter(REFERENCE),
  mcpb: MCPB,
};
