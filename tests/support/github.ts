// Stands in for GitHub's API, on a socket to which the real gh is told to send everything.
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';

/** Gives the list of pull requests, which fills as gh opens them. */
export async function mockGitHub(sandbox) {
  const pulls = [];
  const answer = ({ query, variables }) => {
    if (query.includes('createPullRequest')) {
      const number = pulls.length + 1;
      pulls.push({
        ...variables.input,
        id: `PR${number}`,
        number,
        state: 'OPEN',
        url: `http://github.localhost/acme/shop/pull/${number}`,
      });
      return { createPullRequest: { pullRequest: pulls.at(-1) } };
    }
    if (query.includes('pullRequests('))
      return { repository: { pullRequests: { totalCount: pulls.length, nodes: pulls } } };
    return {
      repository: {
        id: 'R1',
        name: 'shop',
        owner: { login: 'acme' },
        viewerPermission: 'WRITE',
        defaultBranchRef: { name: 'main' },
      },
    };
  };
  const server = http.createServer((request, response) => {
    if (!request.headers.authorization) {
      response.writeHead(401).end();
      return;
    }
    const edited = pulls.find(({ number }) => request.url === `/repos/acme/shop/pulls/${number}`);
    void json(request).then((body) => {
      const answered = edited ? Object.assign(edited, body) : { data: answer(body) };
      return response.setHeader('content-type', 'application/json').end(JSON.stringify(answered));
    });
  });
  const socket = path.join(sandbox.dir, 'github.sock');
  await once(server.listen(socket), 'listening');
  sandbox.cleanups.push(() => server.close());
  const home = sandbox.folder('gh');
  home.write('config.yml', `http_unix_socket: ${socket}\n`);
  Object.assign(sandbox.env, {
    GH_CONFIG_DIR: home.dir,
    GH_HOST: 'github.localhost',
    GH_REPO: 'github.localhost/acme/shop',
    GH_TOKEN: 'dummy',
    GH_NO_UPDATE_NOTIFIER: '1',
    DO_NOT_TRACK: '1',
  });
  return pulls;
}
