import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/contract/pull-request-url.ts
var PULL_REQUEST_URL_FORM = "https://github.com/OWNER/REPO/pull/NUMBER";
var LONGEST_URL = 2048;
var PULL_REQUEST_URL = /^https:\/\/github\.com\/([^/]+\/[^/]+)\/pull\/([1-9]\d*)\/?$/i;
var REPOSITORY = /^(?<owner>[a-z\d][\w-]*)\/(?!\.\.?$)(?<repo>[\w.-]+)$/i;
function parseRepository(name) {
  const { owner, repo } = REPOSITORY.exec(name)?.groups ?? {};
  return owner && repo ? { owner, repo } : void 0;
}
function parsePullRequestUrl(url) {
  if (url.length > LONGEST_URL) return void 0;
  const [, name = "", digits] = PULL_REQUEST_URL.exec(url) ?? [];
  const repository = parseRepository(name);
  const number = Number(digits);
  return repository && Number.isSafeInteger(number) ? { ...repository, number } : void 0;
}
function pullRequestUrl({ owner, repo, number }) {
  return `https://github.com/${owner}/${repo}/pull/${number}`.toLowerCase();
}
function samePullRequestUrl(a, b) {
  const [first, second] = [parsePullRequestUrl(a), parsePullRequestUrl(b)];
  return !!first && !!second && pullRequestUrl(first) === pullRequestUrl(second);
}

export {
  PULL_REQUEST_URL_FORM,
  parseRepository,
  parsePullRequestUrl,
  pullRequestUrl,
  samePullRequestUrl
};
