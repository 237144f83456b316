import { parse } from "yaml";
import {
  BY_COMMAND,
  BY_URL,
  forWindows,
  repository,
  SWEEP,
  TRACKER_URL,
  WORKFLOW,
} from "./repository.js";

const REF = ["--action-ref", "acme/opentester-link@v1"];
const stepIn = (repo) => parse(repo.read(WORKFLOW)).jobs.link.steps[0];

test("the workflow has the events, least permissions and no checkout", async () => {
  const repo = repository();
  expect((await repo.init([...BY_URL, ...REF])).warnings).toEqual([]);
  const { on, permissions, concurrency, jobs } = parse(repo.read(WORKFLOW));
  expect(Object.keys(on)).toEqual([
    "pull_request",
    "issue_comment",
    "merge_group",
    "push",
    "release",
  ]);
  expect(on.release).toEqual({ types: ["published", "released", "deleted"] });
  expect(on.pull_request.types).toEqual([
    "opened",
    "edited",
    "synchronize",
    "reopened",
    "ready_for_review",
    "closed",
  ]);
  expect(permissions).toEqual({ contents: "read", "pull-requests": "write" });
  expect(Object.keys(concurrency)).toEqual(["group"]);
  expect(jobs.link.steps).toEqual([
    {
      uses: "acme/opentester-link@v1",
      with: {
        "tracker-url": TRACKER_URL,
        "tracker-token": "${{ secrets.OPENTESTER_LINK_TRACKER_TOKEN }}",
      },
    },
  ]);
  const sweep = parse(repo.read(SWEEP));
  expect(Object.keys(sweep.on)).toEqual(["schedule", "workflow_dispatch"]);
  expect(sweep.permissions).toEqual(permissions);
  expect(sweep.jobs.sweep.steps[0].with).toEqual({
    ...jobs.link.steps[0].with,
    "sweep-days": "${{ inputs.sweep-days }}",
  });
});

test("--on-merge nothing needs no feedback:write, stays in a later run, and can be undone", async () => {
  const repo = repository();
  await repo.init([...BY_URL, "--on-merge", "nothing"]);
  expect(JSON.stringify((await repo.init(BY_URL)).steps)).not.toContain("feedback:write");
  expect(stepIn(repo).with["on-merge"]).toBe("nothing");
  const { steps } = await repo.init([...BY_URL, "--on-merge", "fixed"]);
  expect(JSON.stringify(steps)).toContain("feedback:write");
  expect(stepIn(repo).with["on-merge"]).toBe("fixed");
});

test.each(["true", "serve: a #b", `{a} [b] "c d" '*e' & ! %`, "서버 --이름 値"])(
  "the command %s stays text",
  async (command) => {
    const repo = repository();
    await repo.init(["--tracker-command", command]);
    expect(stepIn(repo).with["tracker-command"]).toBe(command);
  },
);

test("--action-ref replaces the placeholder, and stays when a later run omits it", async () => {
  const [repo, fresh] = [repository(), repository()];
  await repo.init(BY_URL);
  expect(repo.read(WORKFLOW)).toMatch(/uses: YOUR_ORG\S+ # PLACEHOLDER/);
  await Promise.all([repo.init([...BY_URL, ...REF]), fresh.init([...BY_URL, ...REF])]);
  expect((await repo.init(BY_URL)).warnings).toEqual([]);
  expect(repo.read(WORKFLOW)).toBe(fresh.read(WORKFLOW));
});

test("another kind of tracker replaces the first one's inputs", async () => {
  const repo = repository();
  await repo.init(["--tracker-url", "http://tracker.internal/mcp", "--allow-http"]);
  expect(stepIn(repo).with["allow-http"]).toBe(true);
  await repo.init([...BY_COMMAND, "--tracker-env", "REGION"]);
  const { with: inputs, env } = stepIn(repo);
  expect(env).toEqual({ REGION: "${{ secrets.REGION }}" });
  expect(inputs).toEqual({
    "tracker-command": BY_COMMAND[1],
    "tracker-env": "REGION",
  });
});

const edited = (url) => `# Ours
on: [ pull_request ]   # spaced
jobs:
    check:
        runs-on: self-hosted
        steps:
        -   name: Link
            uses: acme/renamed@v2 # pinned
            with:
                # Moves in May
                tracker-url: '${url}' # staging
                tracker-token: \${{ secrets.QA_TOKEN }}

                ignore-branches: |
                    release/**
                require-link: true # since June
                # link-drafts: true

        # Then the rest
        -   run: echo   done
`;

test.each([
  ["LF", String],
  ["CRLF and a BOM", forWindows],
])("in an edited workflow with %s only the tracker changes", async (_, save) => {
  const path = ".github/workflows/checks.yaml";
  const repo = repository({ [path]: save(edited("https://old.example/mcp")) });
  const { commands } = await repo.init(BY_URL);
  expect(repo.read(path)).toBe(save(edited(TRACKER_URL)));
  expect(repo.snapshot()).not.toHaveProperty([WORKFLOW]);
  expect(commands).toEqual(["gh secret set QA_TOKEN"]);
});

test("a change that would drop a comment is refused", async () => {
  const repo = repository({ [WORKFLOW]: edited(TRACKER_URL) });
  const { code, stderr } = await repo.run(BY_COMMAND);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("by hand") });
  expect(repo.read(WORKFLOW)).toBe(edited(TRACKER_URL));
});

test.each([
  ["takes its tracker from an expression", edited("${{ vars.TRACKER }}")],
  ["does not run the Action", "name: Something else\n"],
])("a workflow that %s is kept, with a warning", async (warning, text) => {
  const repo = repository({ [WORKFLOW]: text });
  expect((await repo.init(BY_URL)).warnings).toEqual([expect.stringContaining(warning)]);
  expect(repo.read(WORKFLOW)).toBe(text);
});

test("other workflows are not judged", async () => {
  const repo = repository({
    ".github/workflows/broken.yml": "a: [",
    ".github/workflows/latin.yml": Buffer.from("name: Résumé", "latin1"),
    ".github/workflows/jira.yml":
      "steps:\n  - uses: acme/jira@v1\n    with: { tracker-token: a }\n",
  });
  const { files } = await repo.init(BY_URL);
  expect(files.filter(({ path }) => path.includes("workflows"))).toEqual([
    { path: WORKFLOW, action: "create" },
    { path: SWEEP, action: "create" },
  ]);
});
