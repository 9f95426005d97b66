import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { bodyProblems, findOperation } from './github-spec.js';

export const TOKEN = 'test-token';
/** As on GitHub Enterprise Server, where the API's root has a path. */
const ROOT = '/api/v3';

export interface Fault {
  /** An HTTP status, no answer, a dropped connection, or an answer that stops half way. */
  answer: number | 'hang' | 'reset' | 'cut';
  headers?: Record<string, string>;
  message?: string;
  /** The request has its effect, and only its answer is lost. */
  applied?: boolean;
}

export interface GitHubOptions {
  /** Chooses a problem for a request, by its operation and by how many of its kind have come, this one included. */
  fault?: (operation: string, nth: number) => Fault | false;
  /** File contents by `commit:path`. */
  contents?: Record<string, string | Buffer>;
  /** The labels of each pull request, by its number. */
  labels?: Record<number, string[]>;
}

/** A loopback stand-in for GitHub's API, which refuses what the published description or the limits forbid. */
export async function startGitHub({ fault, contents = {}, labels = {} }: GitHubOptions = {}) {
  const checkRuns = [];
  const requests: string[] = [];
  const violations: string[] = [];

  const describeRun = (id: number) => ({
    id,
    output: { annotations_count: checkRuns[id - 1].annotations.length },
  });
  const store = (id: number, { output: { annotations = [], ...output }, ...fields }) => {
    Object.assign(checkRuns[id - 1], fields, output).annotations.push(...annotations);
    return describeRun(id);
  };
  const handlers = {
    'checks/create': ({ body }) => [201, store(checkRuns.push({ status: 'queued', annotations: [] }), body)],
    'checks/update': ({ body, parameters }) => [200, store(Number(parameters.check_run_id), body)],
    'checks/get': ({ parameters }) => [200, describeRun(Number(parameters.check_run_id))],
    'pulls/get': ({ parameters }) => [
      200,
      { labels: (labels[parameters.pull_number] ?? []).map((name) => ({ name })) },
    ],
    'repos/get-content': ({ parameters, url }) => {
      const content = contents[`${url.searchParams.get('ref')}:${decodeURIComponent(parameters.path)}`];
      return content === undefined ? [404, { message: 'Not Found' }] : [200, Buffer.from(content)];
    },
  };

  const server = createServer(async (request, response) => {
    const reply = (status: number, body: object, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers })
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const url = new URL(request.url, 'http://localhost');
    const body = JSON.parse((await text(request)) || 'null');
    const { operation, parameters } = findOperation(request.method, url.pathname.slice(ROOT.length)) ?? {};
    const id = operation?.operationId;
    const problems = [
      !(url.pathname.startsWith(`${ROOT}/repos/acme/app/`) && id in handlers) && `unexpected ${request.url}`,
      request.headers.authorization !== `token ${TOKEN}` && 'wrong token',
      id === 'repos/get-content' &&
        !request.headers.accept.includes('raw') &&
        'contents stop at 1 MB unless raw',
      ...(operation ? bodyProblems(operation, body) : []),
    ].filter((problem) => problem !== false);
    violations.push(...problems);
    if (problems.length > 0) return reply(422, { message: problems.join('; ') });

    requests.push(id);
    const injected = fault?.(id, requests.filter((each) => each === id).length);
    const handle = () => handlers[id]({ body, parameters, url });
    if (!injected) return reply(...handle());
    const { answer, headers, applied, message = 'Injected fault' } = injected;
    if (applied) handle();
    if (answer === 'reset') request.socket.destroy();
    if (answer === 'cut') response.writeHead(200, { 'content-type': 'application/json' }).write('{"i');
    if (typeof answer === 'number')
      reply(answer, { message, documentation_url: 'https://docs.test' }, headers);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${ROOT}`,
    checkRuns,
    requests,
    violations,
    close: () => server.close().closeAllConnections(),
  };
}
