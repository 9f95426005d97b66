// What `prepare` returns for each target, in types that the providers' SDKs accept without a cast.

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

type ObjectSchema = { type: 'object'; required?: string[]; [keyword: string]: JsonValue | undefined } & {
  [keyword: string]: JsonValue;
};

interface Named {
  name: string;
  description?: string;
}

type McpReceiver =
  | 'mcp'
  | 'chatgpt'
  | 'claude-code'
  | 'claude-desktop'
  | 'codex'
  | 'copilot-cli'
  | 'cursor'
  | 'gemini-cli'
  | 'kiro'
  | 'opencode'
  | 'vscode';

type ResponsesTool = Named & { type: 'function'; parameters: ObjectSchema; strict: boolean };

type ToolByReceiver = Record<McpReceiver, Named & { inputSchema: ObjectSchema }> & {
  anthropic: Named & { input_schema: ObjectSchema; strict?: boolean };
  bedrock: { toolSpec: Named & { inputSchema: { json: JsonValue }; strict?: boolean } };
  gemini: Named & { type: 'function'; parameters?: ObjectSchema };
  'gemini-declarations': {
    functionDeclarations: (Named & { parametersJsonSchema?: ObjectSchema; parameters?: object })[];
  };
  'openai-functions': Named & { parameters?: ObjectSchema };
  'openai-responses': ResponsesTool;
  meta: ResponsesTool;
};

type ChatTool = { type: 'function'; function: Named & { parameters?: ObjectSchema; strict?: boolean } };

/** One entry of a target's list. Every receiver that is not named above uses OpenAI's chat format. */
export type ToolFor<Target extends string> = string extends Target
  ? Record<string, JsonValue>
  : Target extends `${infer Receiver}:${string}`
    ? ToolFor<Receiver>
    : Target extends keyof ToolByReceiver
      ? ToolByReceiver[Target]
      : ChatTool;
