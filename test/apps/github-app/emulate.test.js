import { buffer } from "node:stream/consumers";
import { startGitHub } from "../../support/emulate.js";
import { asApp } from "../../support/github-app.js";
import { serveOnLoopback } from "../../support/loopback.js";
import { cliJson, until } from "../../support/process.js";
import { startTracker } from "../../support/server.js";

test("emulate's signed webhooks end in a link, a comment and a check", async () => {
  const webhookSecret = "shared with emulate";
  // Each side needs the other's address to start, so a relay stands between them.
  const webhookUrl = await serveOnLoopback(async (request, response) => {
    const headers = Object.entries(request.headers).filter(([name]) =>
      /^(x-|content-t)/.test(name),
    );
    const answer = await fetch(server.webhookUrl, {
      method: "POST",
      headers,
      body: await buffer(request),
    });
    response.writeHead(answer.status).end();
  });
  const github = await startGitHub({ users: ["stranger"], app: { webhookUrl, webhookSecret } });
  const env = {
    APP_ID: String(github.app.id),
    PRIVATE_KEY: Buffer.from(github.app.privateKey).toString("base64"),
    WEBHOOK_SECRET: webhookSecret,
    GITHUB_API_URL: github.url,
  };
  const server = asApp(await startTracker({ env }), webhookSecret);
  const { binding } = await cliJson(["repo", "bind", "acme/app", "--database", server.database], {
    env,
  });
  expect(binding.repositoryId).toEqual(expect.any(Number));
  await server.idle();

  const checks = async ({ head }) =>
    (await github.request(`GET /repos/acme/app/commits/${head.sha}/check-runs`)).check_runs;
  const comments = ({ number }) => github.request(`GET /repos/acme/app/issues/${number}/comments`);

  const id = await server.createChangeRequest();
  const pull = await github.openPullRequest({ body: `OpenTester: ${id}` });
  await until(async () => (await checks(pull)).length);
  await server.idle();
  expect(await server.linkOf(id)).toBe(pull.link);
  expect(await comments(pull)).toMatchObject([{ user: { login: "opentester-link[bot]" } }]);
  expect(await checks(pull)).toMatchObject([{ name: "OpenTester", conclusion: "success" }]);

  const commanded = await server.createChangeRequest();
  const body = `/opentester link ${commanded}`;
  await github.request(`POST /repos/acme/app/issues/${pull.number}/comments`, { body });
  // emulate's issue_comment does not say that the issue is a pull request, so another event must.
  await github.request(`PATCH /repos/acme/app/pulls/${pull.number}`, { title: "Keep drafts" });
  await until(() => server.linkOf(commanded));
  await server.idle();
  expect(await checks(pull)).toMatchObject([{ output: { title: "2 linked." } }]);
  expect(await comments(pull)).toHaveLength(2);
  // emulate cannot list a repository's comments, so there the sweep fails, and only that.
  const { jobs } = await server.cli("jobs", "list");
  expect(jobs.filter(({ subject }) => subject !== "acme/app (sweep)")).toEqual([]);
});
