import { mcp as format } from '../formats/mcp.js';
import { documented, error, notice, observed, unconfirmed, warning } from '../model/fact.js';
import { ANY_CHARACTER } from './limits.js';
import { defineTarget } from './target.js';

const READ_ON = '2026-12-30';

const CRITERIA_PAGE = 'https://claude.com/docs/connectors/building/review-criteria';
const CRITERIA = documented(CRITERIA_PAGE, READ_ON);
const PORTAL = observed('ExpeditedProjects/hutchdb#37', '2026-09-14');

export const claudeDirectory = defineTarget({
  id: 'claude-directory',
  title: "Claude's connector directory",
  kind: 'directory',
  format,
  limits: {
    names: [error(CRITERIA, { characters: ANY_CHARACTER, maxLength: 64 })],
    title: error(CRITERIA),
    titleInAnnotations: warning(PORTAL, { note: 'the criteria allow it, but the portal has flagged it' }),
    behaviourHint: error(CRITERIA),
    explicitHints: warning(PORTAL, {
      keywords: ['readOnlyHint'],
      note: 'the criteria allow it, but the portal has flagged it',
    }),
    bothHintsFalse: warning(unconfirmed(CRITERIA_PAGE, READ_ON), {
      note: 'the criteria name no hint for a tool that only adds data',
    }),
    mixedHttpMethods: error(CRITERIA),
    hiddenText: error(CRITERIA),
  },
});

const SUBMISSION = documented(
  'https://github.com/openai/plugins/blob/40aff30/plugins/openai-developers/skills/chatgpt-app-submission/SKILL.md',
  READ_ON,
);

export const chatgptDirectory = defineTarget({
  id: 'chatgpt-directory',
  title: "ChatGPT's app directory",
  kind: 'directory',
  format,
  limits: {
    names: [
      warning(unconfirmed('https://github.com/MCPJam/inspector'), {
        characters: ANY_CHARACTER,
        maxLength: 64,
        note: 'according to another checker',
      }),
    ],
    descriptionLength: [
      notice(unconfirmed('whisper-money/whisper-money#751', '2026-08-10'), {
        max: 200,
        note: 'one report, which nobody else confirms',
      }),
    ],
    explicitHints: error(SUBMISSION, { keywords: ['readOnlyHint', 'destructiveHint', 'openWorldHint'] }),
    fileParameters: warning(
      unconfirmed('https://developers.openai.com/plugins/reference#define-file-inputs'),
      {
        note: 'according to quotations of its reference',
      },
    ),
    missingOutputSchema: notice(SUBMISSION, { verb: 'advise against' }),
  },
});
