// The files in fixtures/imports, and the rows here, are model-written in each tool's layout.
import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { read, refusalOf } from "./support.js";

const fixture = (name) => readFileSync(new URL(`fixtures/imports/${name}`, import.meta.url));
const TOKYO = { timeZone: "Asia/Tokyo" };

/** Each file, its reports as "kind status title", and more of the first one. */
const EXPORTS = {
  Jira: [
    fixture("jira.csv"),
    [
      "bug open Login button does nothing",
      "feedback confirmed Offer a dark theme",
      "feedback fixed Tidy the settings",
      "bug confirmed Crash on rotate",
    ],
    {
      key: "issuekey:app-1",
      appVersion: "1.10",
      deviceInfo: "Pixel 8",
      createdAt: "2026-03-14T01:20:00.000Z",
    },
  ],
  "Jira with all fields": [
    `Summary,Issue key,Issue Type,Status,Project name,Project description,Resolution,Affects Version/s,Fix Version/s,Custom field (Steps to reproduce),Comment,Parent summary,Status Category
Crash,APP-1,Bug,Closed,Shop,Our shop,Won't Fix,1.0,2.0,Tap it,"14/Mar/26;mina;I see it too, every day",Login,Done`,
    ["bug closed Crash"],
    { description: "", appVersion: "1.0", stepsToReproduce: "Tap it" },
  ],
  "Jira in Japanese": [
    `要約,課題キー,課題 ID,課題タイプ,ステータス,解決状況,報告者,作成日,影響バージョン,修正バージョン,説明
落ちる,APP-1,10001,バグ,完了,完了,田中,14/3月/26 10:20 午後,1.0,2.0,すぐ落ちる
暗くしたい,APP-2,10002,ストーリー,進行中,,田中,2026/03/15 10:20,,,`,
    ["bug fixed 落ちる", "feedback confirmed 暗くしたい"],
    { appVersion: "1.0", createdAt: "2026-03-14T13:20:00.000Z" },
  ],
  "Jira in Korean": [
    `요약,이슈 키,이슈 유형,상태,해결책,담당자,만듦,설명
꺼져요,APP-1,버그,해결됨,중복,김,14/3월/26 10:20 오전,
정리,APP-2,작업,진행 중,,김,15/3월/26 1:20 오후,
느려요,APP-3,버그,해야 할 일,,김,15/3월/26 1:20 오후,`,
    ["bug closed 꺼져요", "feedback confirmed 정리", "bug open 느려요"],
    { createdAt: "2026-03-14T01:20:00.000Z" },
  ],
  "Jira's API": [
    '{"issues":[{"id":"1","key":"APP-1","fields":{"summary":"Crash","issuetype":{"name":"Bug"},"status":{"name":"Done"},"resolution":{"name":"Duplicate"},"reporter":{"name":"mina"}}}]}',
    ["bug closed Crash"],
    { key: "key:app-1" },
  ],
  Bugzilla: [
    `"Bug ID","Product","Assignee","Status","Resolution","Summary","Changed","Opened","Severity","Hardware","OS"
7,"Shop","mina","UNCONFIRMED"," ---","Crash","2026-03-15 10:20:30","2026-03-14 10:20:30","major","ARM","Android"
8,"Shop","mina","ASSIGNED"," ---","Dark theme","2026-03-15 10:20:30",,"enhancement",,
9,"Shop","mina","VERIFIED","FIXED","Slow",,,,,
10,"Shop","mina","VERIFIED","WORKSFORME","Blank",,,,,`,
    ["bug open Crash", "feedback confirmed Dark theme", "bug fixed Slow", "bug closed Blank"],
    { key: "bugid:7", deviceInfo: "ARM\n\nAndroid", createdAt: "2026-03-14T01:20:30.000Z" },
  ],
  Redmine: [
    `#,Project,Tracker,Status,Subject,Author,Target version,Start date,Created,Closed
7,Shop,Bug,Feedback,Crash,Mina Park,2.0,03/01/2026,03/14/2026 10:20 AM,""
8,Shop,Support,Rejected,How?,Mina Park,"","",03/02/2026 10:20 AM,03/03/2026 10:20 AM`,
    ["bug open Crash", "feedback closed How?"],
    { key: "#:7", appVersion: "", createdAt: "2026-03-14T01:20:00.000Z" },
  ],
  "Redmine in Japanese": [
    iconv.encode(
      "#,トラッカー,ステータス,題名,作成者,対象バージョン\n7,バグ,解決,落ちる,田中,2.0\n8,機能,終了,暗く,田中,\n",
      "cp932",
    ),
    ["bug fixed 落ちる", "feedback closed 暗く"],
    { appVersion: "" },
  ],
  "Redmine in Korean": [
    iconv.encode(
      "#,유형,상태,제목,저자,목표버전,등록\n7,결함,진행,꺼져요,김,2.0,2026/03/14 10:20\n8,새기능,거절,어둡게,김,,\n",
      "cp949",
    ),
    ["bug confirmed 꺼져요", "feedback closed 어둡게"],
    { appVersion: "", createdAt: "2026-03-14T01:20:00.000Z" },
  ],
  Backlog: [
    fixture("backlog-shift-jis.csv"),
    [
      "bug open ログインできない",
      "feedback confirmed ダークモード",
      "feedback fixed 設定を整理",
      "feedback closed 文言",
    ],
    { key: "キー:app-1", appVersion: "1.2.0", createdAt: "2026-03-14T01:20:00.000Z" },
  ],
  "Backlog with reasons": [
    "キー,件名,状態,完了理由ID,完了理由\nAPP-1,落ちる,完了,0,対応済み\nAPP-2,遅い,処理済み,4,再現しない\n",
    ["bug fixed 落ちる", "bug closed 遅い"],
    {},
  ],
  Linear: [
    fixture("linear.csv"),
    ["bug open Crash on login", "feedback closed Dark theme", "feedback open Tiny text"],
    { key: "id:app-1", createdAt: "2026-03-14T10:20:30.000Z" },
  ],
  GitHub: [
    fixture("gh-issue-list.json"),
    ["bug open Crash on login", "feedback closed Dark theme"],
    { key: "number:12", description: "It closes at once" },
  ],
  "GitHub with reasons": [
    JSON.stringify([
      {
        title: "Crash",
        state: "CLOSED",
        stateReason: "COMPLETED",
        labels: [{ name: "question" }, { name: "type: bug" }],
      },
      { title: "Slow", state: "CLOSED", stateReason: "NOT_PLANNED", milestone: { title: "2.0" } },
      { title: "Blank", state: "OPEN", stateReason: "REOPENED", issueType: { name: "Task" } },
    ]),
    ["bug fixed Crash", "bug closed Slow", "feedback open Blank"],
    {},
  ],
  GitLab: [
    `Title,Description,Issue ID,Type,State,Author,Author Username,Created At (UTC),Labels,Time Spent
Dark theme,,7,Issue,Open,Mina Park,mina,2026-03-14 10:20:30,"ui,type::feature",0
Crash,,8,Incident,Closed,Mina Park,mina,2026-03-14 10:20:30,,0`,
    ["feedback open Dark theme", "bug closed Crash"],
    { key: "issueid:7", createdAt: "2026-03-14T10:20:30.000Z" },
  ],
  "Azure Boards": [
    `ID,Work Item Type,Title 1,Title 2,Assigned To,State,Reason,Created Date,Repro Steps,Found In,Integrated in Build
7,Bug,,Crash,Mina <mina@example.com>,Active,Approved,3/14/2026 10:20:30 AM,"<div>Tap&nbsp;<b>Save</b> &amp; wait</div><ul><li><a href=""https://example.com/log"">Log</a></li></ul>",1.0,2.0
8,Product Backlog Item,Dark theme,,,Done,Work finished,,,,
9,Bug,Slow,,,Resolved,As Designed,,,,
10,Issue,Blank,,,Removed,,,,,`,
    ["bug confirmed Crash", "feedback fixed Dark theme", "bug closed Slow", "bug closed Blank"],
    { stepsToReproduce: "Tap Save & wait\n- Log (https://example.com/log)", appVersion: "1.0" },
  ],
  "Google Play": [
    fixture("play-reviews-utf16.csv"),
    ["bug open 로그인하면 앱이 꺼져요"],
    { appVersion: "5.0.0", deviceInfo: "a26x", createdAt: "2026-11-08T15:52:12.000Z" },
  ],
  "a Korean form": [
    fixture("google-form-ko.csv"),
    [
      "bug open 사진을 올리다가 와이파이가 끊기면 작성하던 글이 전부 사라집니다.",
      "bug open 글자가 너무 작아요",
    ],
    { deviceInfo: "갤럭시 S24", description: expect.stringMatching(/^사진을.*감사합니다\.$/) },
  ],
  "a Japanese form": [
    `タイムスタンプ,お名前,問題が発生した端末,どのような問題が起きましたか？,問題の頻度
2026/03/14 10:20:30,田中,Pixel 9,落ちます。毎回です。,アプリを開くたびに必ず起きています`,
    ["bug open 落ちます。"],
    { deviceInfo: "Pixel 9" },
  ],
  "an English form": [
    `Beta feedback,,,,,
Timestamp,Who are you?,Which device did you see the problem on?,What version of the app?,What did you expect to happen?,Anything to share?
2026/03/14 10:20:30 AM GMT+9,Mina Park,Pixel 9,1.10,A saved draft,"Ver. 1.10 loses drafts, e.g. offline. Always."`,
    ["bug open Ver. 1.10 loses drafts, e.g. offline."],
    { deviceInfo: "Pixel 9", appVersion: "1.10", expectedResult: "A saved draft" },
  ],
  "a form with sections, under a row that groups its questions": [
    `Details,,,Values
Timestamp,Describe the bug,What should we improve?,Stars
2026-03-14,It crashes on login,,1
2026-03-14,,Add a dark theme,4`,
    ["bug open It crashes on login", "bug open Add a dark theme"],
    {},
  ],
  "a sheet with the time apart": [
    fixture("split-time.csv"),
    ["bug open Crash on login", "bug open Dark theme"],
    { createdAt: "2026-03-14T11:30:00.000Z" },
  ],
};

test.each(Object.entries(EXPORTS))("%s is read as it is", async (_, [content, lines, first]) => {
  const { reports, summary } = await read(content, TOKYO);
  expect(reports.map(({ kind, status, title }) => `${kind} ${status} ${title}`)).toEqual(lines);
  expect(reports[0]).toMatchObject(first);
  expect(summary.unknownValues).toEqual([]);
  expect(JSON.stringify(reports)).not.toMatch(/mina|tester|@|田中|テスター|김/i);
});

const statusOf = async (status, resolution, ...mapValue) =>
  (await read(`title,Status,Resolution\na,${status},${resolution}\n`, { mapValue })).reports[0]
    .status;

test.each([
  ["Resolved", "Fixed", "fixed"],
  ["Closed", "Implemented", "fixed"],
  ["Done", "Unresolved", "fixed"],
  ["Resolved", "Won’t Fix", "closed"],
  ["Done", "Handed to the vendor", "closed"],
  ["Canceled", "Done", "closed"],
  ["Fixed", "Added a null check", "fixed"],
  ["Fixed", "Duplicate", "closed"],
  ["Reopened", "Fixed", "open"],
  ["RESOLVED WONTFIX", "", "closed"],
  ["Closed (Fixed)", "", "fixed"],
  ["Not fixed", "", "open"],
  ["", "Duplicate", "closed"],
])("the status %s with the resolution %s is %s", async (status, resolution, expected) => {
  expect(await statusOf(status, resolution)).toBe(expected);
});

test("unknown words get the default and are counted, and --map-value overrides any word", async () => {
  const content = "title,Type,Status\na,Spike,Shipped\nb,Task,Shipped\n";
  const { reports, summary } = await read(content);
  expect(reports[0]).toMatchObject({ kind: "bug", status: "open" });
  expect(summary.unknownValues).toEqual([
    { column: "Status", word: "Shipped", readAs: "open", count: 2 },
    { column: "Type", word: "Spike", readAs: "bug", count: 1 },
  ]);
  const mapped = await read(content, { mapValue: ["shipped=Fixed", "Spike=feedback", "Task=bug"] });
  expect(mapped.reports).toMatchObject([{ kind: "feedback", status: "fixed" }, { kind: "bug" }]);
  expect(await statusOf("Shipped", "Duplicate", "Shipped=fixed")).toBe("closed");
  expect(await statusOf("Resolved", "Fixed", "Resolved=closed")).toBe("closed");
  expect(await statusOf("Resolved", "Later", "Later=open")).toBe("open");
  expect(await refusalOf(content, { mapValue: ["Shipped=gone"] })).toMatch(/WORD=VALUE.*fixed/);
});

test("a long title and a long text are shortened, and nothing is lost", async () => {
  const [title, description] = ["😀".repeat(161), "あ😀 ".repeat(9000).trim()];
  const { reports, summary } = await read(
    `title,description\n${title},${description}\n${"😀".repeat(160)},b\n`,
  );
  const [{ notes, ...report }, fitting] = reports;
  expect(report.title).toBe(`${"😀".repeat(159)}…`);
  const rest = notes.map((note) => note.replace("description, continued:\n", ""));
  expect(report.description + rest.join("")).toBe(`${title}\n\n${description}`);
  expect([report.description, ...notes].map((text) => [...text].length)).toEqual([
    10_000, 10_000, 7210,
  ]);
  expect(fitting).toMatchObject({ description: "b", notes: [] });
  expect(summary.shortened).toEqual({ titles: 1, texts: 1 });
});

test("rows without text are skipped and counted", async () => {
  const { reports, summary } = await read("Title,Body,Stars\n,,5\n,Slow! Very.,1\nCrash,,1\n");
  expect(reports.map(({ title }) => title)).toEqual(["Slow!", "Crash"]);
  expect(summary).toMatchObject({ rows: 3, skipped: 1, titlesMade: 1 });
  expect((await read('[{"stars":5},{"review":"Slow"}]')).summary.skipped).toBe(1);
});

test.each([
  ["no header", "The app loses my draft,Pixel 9\nThere is a problem with login,Pixel 8\n"],
  ["only names", "Timestamp,Who?\n2026-03-14,Mina Park\n"],
  ["only addresses", '{"What went wrong?":"mina@example.com"}'],
])("a file with %s is refused, rather than guessed at", async (_, content) => {
  expect(await refusalOf(content)).toMatch(/No column is known to hold.*--map/);
});

test.each(["8:30 PM", "20:30:00", "20時30分", "오후 8:30", "0.854166667"])(
  "the time %s joins its date",
  async (time) => {
    for (const header of ["Date,Time", "Created date,Created time", "날짜,시간"]) {
      const { reports } = await read(`title,${header}\na,14/03/2026,${time}\n`, TOKYO);
      expect(reports[0].createdAt).toBe("2026-03-14T11:30:00.000Z");
    }
    expect(await refusalOf("title,Date,Time\na,2026-03-14,25:61\n", TOKYO)).toMatch(
      /^Row 2: .*not a time/,
    );
  },
);
