import { openaiChat as format } from '../../formats/openai-chat.js';
import { observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { defineTarget } from '../target.js';
import { gemini } from './gemini.js';

const VERTEX = observed('Oaklight/llm-rosetta#76', '2026-03-22');

/** Reports about Gemini behind other gateways, which also accept OpenAI's format. */
const likeGateways = { note: 'Gemini does behind other OpenAI-style gateways' };

// It turns a tool into a declaration in the OpenAPI dialect. What it removes first is not documented.
export const geminiOpenai = defineTarget({
  id: 'gemini-openai',
  title: "Gemini's OpenAI-compatible endpoint",
  kind: 'provider',
  format,
  limits: {
    names: gemini.limits.names,
    toolCount: gemini.limits.toolCount,
    typeUnions: warning(observed('aoci-spec/aoci-code#63', '2026-09-18')),
    keywords: [
      warning(VERTEX, {
        keywords: words(`propertyNames const $comment $id $anchor contentEncoding contentMediaType deprecated
          readOnly writeOnly examples`),
        note: 'on Vertex AI only',
      }),
    ],
    arrayWithoutItems: [warning(unconfirmed('NousResearch/hermes-agent#77617', '2026-08-03'), likeGateways)],
    enumMembers: [
      warning(unconfirmed('thClaws/thClaws#172', '2026-06-19'), {
        refused: 'non-string',
        note: 'generateContent does',
        tolerated: true,
      }),
      warning(unconfirmed('anomalyco/opencode#46676', '2026-09-01'), {
        refused: 'empty string',
        note: 'generateContent does',
      }),
    ],
    booleanSchema: [warning(unconfirmed('github/copilot-cli#4623', '2026-09-08'), likeGateways)],
    olderSyntax: gemini.limits.olderSyntax,
    requiredElsewhere: gemini.limits.requiredElsewhere,
    danglingRef: gemini.limits.danglingRef,
    externalRef: gemini.limits.externalRef,
    endlessRecursion: gemini.limits.endlessRecursion,
  },
});
