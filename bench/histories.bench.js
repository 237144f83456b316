// How often a release's list names a fix in the first stable version that has it. It needs real data:
//   BENCH_HISTORIES  a folder of recorded histories, and versions.json
//   BENCH_CLONES     optional: a folder with each project's git directory at OWNER+NAME/repo
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compareVersions, parseVersion } from "../src/core/fixes/versions.js";
import { startFakeGitHub } from "../test/support/fake-github.js";
import { linkerFor } from "../test/support/linker.js";
import { cleanUp } from "../test/support/scratch.js";
import { openTestStore, workOn } from "../test/support/trackers.js";
import { serveHistory } from "./recorded-history.js";

const { BENCH_HISTORIES: folder, BENCH_CLONES: clones } = process.env;
const read = (file) => JSON.parse(readFileSync(join(folder, file), "utf8"));

/** Every pull request fixes a report. Gives each with the stable tags whose lists named it. */
async function replay(history, { sixTools }) {
  const github = await startFakeGitHub();
  const clone = clones && join(clones, history.repository.replace("/", "+"), "repo");
  const { repository, advanceTo, publish } = serveHistory(github, history, clone);
  const { db, newApp } = await openTestStore();
  const { tracker, addReport } = await newApp();
  const offers = sixTools ? async (tool) => tool === "attach_pull_request" : tracker.offers;
  // Each stands for a fix here, so none is held for its branch's name, as Dependabot's would be.
  const policy = { "ignore-branches": "none" };
  const linker = linkerFor(github, repository, { ...tracker, offers }, policy);
  const byId = new Map();
  const pulls = history.pulls.map((pull) => ({ ...pull, listedIn: [] }));
  for (const tag of history.tags.toSorted((a, b) => a.date.localeCompare(b.date))) {
    for (const pull of advanceTo(tag.date)) {
      const { id } = (await tracker.createChangeRequest(workOn([await addReport()]))).changeRequest;
      byId.set(
        id,
        pulls.find(({ number }) => number === pull.number),
      );
      pull.body = `OpenTester: ${id}`;
      await db
        .updateTable("changeRequests")
        .set({ createdAt: pull.createdAt })
        .where("id", "=", id)
        .execute();
      // As in a sweep, which leaves the commits to be read once, afterwards.
      const [failure] = (await linker.reconcile(pull, { inSweep: true, hasHistory: true }))
        .failures;
      if (failure) throw failure;
    }
    publish(tag);
    const { list } = await linker.release(tag.name);
    if (tag.kind === "stable") for (const { id } of list.fixed) byId.get(id).listedIn.push(tag);
  }
  const dateOf = (name) => history.tags.find((tag) => tag.name === name)?.date;
  return pulls.map(({ listedIn, stable, standsIn, ...pull }) => ({
    ...pull,
    stable,
    repository: history.repository,
    named: listedIn[0]?.name ?? null,
    isFalse: listedIn.some(
      ({ name, date }) => !stable || date < dateOf(stable) || standsIn?.includes(name) === false,
    ),
  }));
}

async function accuracy(histories, label, options) {
  const pulls = [];
  for (const history of histories) pulls.push(...(await replay(history, options).finally(cleanUp)));
  const sure = pulls.filter(({ doubt }) => !doubt);
  const copied = sure.filter(({ road }) => road === "copy");
  const isRight = ({ named, stable }) => named === stable;
  const share = (some) => (100 * some.filter(isRight).length) / some.length;
  const isSilent = ({ reverts }) => reverts?.every(({ how }) => how.includes("silent"));
  const falsely = sure.filter(({ isFalse }) => isFalse);
  for (const { repository, number, named, stable } of sure.filter(
    (one) => one.isFalse || !isRight(one),
  )) {
    console.log(`  ${label}: ${repository}#${number} is in ${stable}, and was listed in ${named}`);
  }
  return [
    {
      name: `first stable version right, of ${sure.length}`,
      value: share(sure),
      unit: "%",
      atLeast: 98,
    },
    {
      name: `the same, of ${copied.length} that came by a copy`,
      value: share(copied),
      unit: "%",
      atLeast: 90,
    },
    {
      name: "false versions after a silent revert",
      value: falsely.filter(isSilent).length,
      unit: "",
    },
    {
      name: "other false versions",
      value: falsely.filter((one) => !isSilent(one)).length,
      unit: "",
      atMost: 0,
    },
  ].map((row) => ({ ...row, name: `${label}: ${row.name}` }));
}

function versions({ pairs }) {
  const isRight = ({ tag, shown, newer }) =>
    compareVersions(parseVersion(tag), parseVersion(shown)) ===
    { tag: 1, same: 0, shown: -1 }[newer];
  const value = pairs.filter(isRight).length;
  return {
    name: "Versions placed rightly",
    value,
    unit: `of ${pairs.length}`,
    atLeast: pairs.length,
  };
}

export default async function measure() {
  if (!folder) {
    console.log("  Skipped: set BENCH_HISTORIES.");
    return [];
  }
  const files = readdirSync(folder).filter(
    (file) => file.endsWith(".json") && file !== "versions.json",
  );
  const histories = files.map(read);
  return [
    versions(read("versions.json")),
    ...(await accuracy(histories, "Our tracker", { sixTools: false })),
    ...(await accuracy(histories, "Six tools", { sixTools: true })),
  ];
}
