# Written by "npm run generate" from src/runtime/settings/schema.ts.
name: OpenTester link
description: Link OpenTester change requests to the pull requests that name them
branding:
  icon: link
  color: blue
inputs:
  tracker-url:
    description: The tracker's Streamable HTTP MCP endpoint. HTTPS, unless it is on loopback
  tracker-token:
    description: The bearer token for tracker-url
  tracker-command:
    description: The command that starts OpenTester's stdio MCP server. It runs
      without a shell
  tracker-env:
    description: Names of variables to pass to tracker-command, besides OPENTESTER_*
  allow-http:
    description: "Accept a plain http:// tracker-url that is not on loopback.
      Default: false"
  github-token:
    description: The token with which GitHub is read and written
    default: ${{ github.token }}
  github-api-url:
    description: "GitHub's API address. Default: https://api.github.com"
  link-drafts:
    description: "Link drafts, rather than wait for review. Default: false"
  require-link:
    description: "Fail unless the tracker holds the pull request, or it is exempt.
      Default: false"
  dry-run:
    description: "Report what would be linked, and write nothing to the tracker or
      the pull request. Default: false"
  comment:
    description: "Keep one comment with the outcome on the pull request. Default: true"
  show-details:
    description: "Show titles, criteria and other tracker text. Unset: in private
      repositories only"
  ignore-authors:
    description: "Logins whose pull requests copy other pull requests' text, and are
      held. Default: dependabot[bot], renovate[bot], mergify[bot]"
  ignore-branches:
    description: "Globs of head branches whose pull requests copy others' text, and
      are held. Default: dependabot/**, renovate/**, mergify/**, release/**,
      release-please--*, changeset-release/**, backport/**, backport-*,
      cherry-pick-*, revert-+([0-9])-*"
  on-conflict:
    description: "continue links a follow-up where a change request's pull request
      was abandoned or reverted; fail refuses. Default: continue"
  on-merge:
    description: "fixed marks the reports fixed when their fix lands; nothing leaves
      that to a person. Default: fixed"
  release-tags:
    description: "Globs of the tags that count as releases. Unset: all"
  sweep-days:
    description: "How many days back a sweep takes merged pull requests. Default: 7"
  release:
    description: A tag or a commit to record as a build, in place of what the event asks for
  version:
    description: "The build's name as testers see it, such as 2.4.2 (312). Unset: the tag"
outputs:
  linked:
    description: A JSON array of the change-request IDs that the tracker holds for
      the pull request
  results:
    description: A JSON array of {id, outcome, reason?, pullRequestUrl,
      continuedAs?}, one for each ID. pullRequestUrl is the tracker's, or null
  released:
    description: A JSON array of the IDs of the change requests that the build has
      and the one before it lacks
runs:
  using: node24
  main: dist/action/index.js
