export interface Repository {
  owner: string;
  repo: string;
}

export interface PullRequestRef extends Repository {
  number: number;
}

export const PULL_REQUEST_URL_FORM = "https://github.com/OWNER/REPO/pull/NUMBER";
const LONGEST_URL = 2048;

// Matched on the string as given: URL parsing would hide ":443", an empty "?" and dot segments.
const PULL_REQUEST_URL = /^https:\/\/github\.com\/([^/]+\/[^/]+)\/pull\/([1-9]\d*)\/?$/i;
const REPOSITORY = /^(?<owner>[a-z\d][\w-]*)\/(?!\.\.?$)(?<repo>[\w.-]+)$/i;

/** Reads `OWNER/REPO`. */
export function parseRepository(name: string): Repository | undefined {
  const { owner, repo } = REPOSITORY.exec(name)?.groups ?? {};
  return owner && repo ? { owner, repo } : undefined;
}

export function parsePullRequestUrl(url: string): PullRequestRef | undefined {
  if (url.length > LONGEST_URL) return undefined;
  const [, name = "", digits] = PULL_REQUEST_URL.exec(url) ?? [];
  const repository = parseRepository(name);
  const number = Number(digits);
  return repository && Number.isSafeInteger(number) ? { ...repository, number } : undefined;
}

/** The URL as a tracker stores it. */
export function pullRequestUrl({ owner, repo, number }: PullRequestRef): string {
  return `https://github.com/${owner}/${repo}/pull/${number}`.toLowerCase();
}

/** Whether two URLs name one pull request, letter case and a trailing slash aside. */
export function samePullRequestUrl(a: string, b: string): boolean {
  const [first, second] = [parsePullRequestUrl(a), parsePullRequestUrl(b)];
  return !!first && !!second && pullRequestUrl(first) === pullRequestUrl(second);
}
