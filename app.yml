# What the GitHub App asks for. `opentester-link serve --setup` registers an App with exactly this.
public: false

default_permissions:
  checks: write # the check run
  contents: read # .github/opentester.yml, and what a branch or a release contains
  issues: read # GitHub sends issue_comment only with this
  merge_queues: read # GitHub sends merge_group only with this
  metadata: read # an author's permission
  pull_requests: write # the comment

default_events:
  - check_run
  - check_suite
  - issue_comment
  - merge_group
  - pull_request
  - push
  - release
  - repository
