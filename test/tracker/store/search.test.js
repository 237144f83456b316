import { snippet } from "../../../src/core/context/search-result.js";
import { filterInbox } from "../../../src/tracker/store/search/inbox.js";
import { rankedReports } from "../../../src/tracker/store/search/ranked.js";
import { openTestStore } from "../../support/trackers.js";

const REPORTS = {
  crash: ["App crashes when uploading a photo", "NullPointerException in PhotoUploader"],
  crashAgain: ["Crash on photo upload", "It closed at once"],
  slow: ["The feed is slow", "Scrolling past a photo stutters"],
  korean: ["로그인이 안 됩니다", "비밀번호를 입력하면 화면이 멈춥니다"],
  koreanAgain: ["로그인 화면에서 멈춤", "비밀번호 입력 후"],
  japanese: ["下書きが保存されない", "オフラインで保存すると消える"],
  japaneseAgain: ["オフラインで下書きが消えた", ""],
};

let store, app;
const reports = {};
beforeAll(async () => {
  store = await openTestStore();
  app = await store.newApp();
  for (const [name, [title, description]] of Object.entries(REPORTS)) {
    reports[name] = await app.addReport({ title, description });
  }
  await (await store.newApp()).addReport({ title: REPORTS.crash[0] });
});

async function namesFor(search) {
  const found = await rankedReports(store.db, app.app.id, search);
  return found.map(({ id }) => Object.keys(reports).find((name) => reports[name].id === id));
}

test.each([
  ["photo", ["crashAgain", "crash", "slow"]],
  ["pointer", ["crash"]],
  ["멈춤", ["koreanAgain"]],
  ["保存", ["japanese"]],
  ["photo zebra", []],
  ["scrolling the feeds stuttered badly", ["slow"]],
])("a search for %s gives the best first", async (query, names) => {
  expect(await namesFor({ query })).toEqual(names);
});

test.each(["crash", "korean", "japanese"])("the duplicate of %s is most like it", async (name) => {
  const similar = await namesFor({ example: reports[`${name}Again`] });
  expect(similar[0]).toBe(name);
  expect(similar).not.toContain(`${name}Again`);
  expect(similar).not.toContain(undefined);
});

test("reports that share only grammar are not alike", async () => {
  const example = await app.addReport({ title: "It is the wrong colour at night" });
  expect(await namesFor({ example })).toEqual([]);
});

test("a status or a query narrows the similar reports", async () => {
  const example = reports.crashAgain;
  expect(await namesFor({ example, status: "fixed" })).toEqual([]);
  expect(await namesFor({ example, query: "exception" })).toEqual(["crash"]);
});

test("a report is found by its new text, whoever changed it", async () => {
  reports.edited = await app.addReport({ title: "Walrus" });
  expect(await namesFor({ query: "walrus" })).toEqual(["edited"]);
  const edit = store.db.updateTable("feedback").set({ title: "Narwhal" });
  await edit.where("id", "=", reports.edited.id).execute();
  expect(await namesFor({ query: "walrus" })).toEqual([]);
  expect(await namesFor({ query: "narwhal" })).toEqual(["edited"]);
});

test("two searches that index at once miss nothing, and pages follow on", async () => {
  const { app, addReport } = await store.newApp();
  const description = "Long enough that one batch cannot take them all. ".repeat(200);
  for (let n = 0; n < 45; n++) await addReport({ title: `Batch ${n}`, description });
  // Two SQLite connections in one thread would wait for each other.
  const other =
    process.env.TEST_DATABASE === "postgres" ? await openTestStore(store.database) : store;
  const range = { limit: 2, offset: 20 };
  const searches = [store, other].map(({ db }) =>
    filterInbox(db, app.id, { search: "batch" }, range),
  );
  for (const { counts, read } of await Promise.all(searches)) {
    expect(counts).toMatchObject({ all: 45, open: 45, fixed: 0 });
    expect((await read(range)).map(({ title }) => title)).toEqual(["Batch 24", "Batch 23"]);
  }
});

test("a snippet is one short line around the match", () => {
  const body = `${"Nothing here.\n".repeat(100)}Then ﾛｸﾞｲﾝ fails. ${"More. ".repeat(100)}`;
  expect(snippet(body, "ログイン")).toMatch(/^….{0,60}Then ﾛｸﾞｲﾝ fails\..*…$/);
  expect([...snippet(body)]).toHaveLength(160);
});
