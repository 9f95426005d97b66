/**
 * What tooldef declares in the handshake: every capability of common clients, because a server may list more tools for
 * a client that has roots, can ask the user or a model, or shows MCP Apps.
 */
export const CLIENT_CAPABILITIES = {
  roots: { listChanged: true },
  elicitation: { form: {}, url: {} },
  sampling: {},
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
};

/** The answers to a server's own requests. A real root would put a path of this machine into a snapshot. */
export const ANSWERS = {
  'roots/list': { roots: [] },
  'elicitation/create': { action: 'decline' as const },
  ping: {},
};
