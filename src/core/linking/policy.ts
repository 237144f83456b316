/** What a repository decides for itself, in its workflow or `.github/opentester.yml`. */
export interface Policy {
  "link-drafts": boolean;
  "require-link": boolean;
  "dry-run": boolean;
  comment: boolean;
  "show-details"?: boolean | undefined;
  "ignore-authors": string[];
  "ignore-branches": string[];
  "on-conflict": "fail" | "continue";
  "on-merge": "nothing" | "fixed";
  "release-tags": string[];
}
