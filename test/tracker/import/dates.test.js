import { read, refusalOf } from "./support.js";

const file = (dates, column = "Timestamp") =>
  `title,${column}\n${dates.map((date) => `a,"${date}"\n`).join("")}`;
const timesOf = async (dates, options, column) =>
  (await read(file(dates, column), options)).reports.map(({ createdAt }) => createdAt);

test.each([
  "2026-03-14T13:20:30Z",
  "2026-03-14 13:20:30.000+00:00",
  "2026-03-14 13:20:30+00",
  "2026-03-14T18:50:30.0000000+05:30",
  "2026-03-14 09:20:30 -0400",
  "20260314T132030Z",
  "2026-03-14 13:20:30 UTC",
  "2026/03/14 10:20:30 PM GMT+9",
  "2026/03/14 10:20:30 午後 GMT+9",
  "2026/03/14 9:20:30 AM EDT",
  "Sat, 14 Mar 2026 13:20:30 GMT",
  "Sat Mar 14 2026 22:20:30 GMT+0900 (Japan Standard Time)",
  "March 14th, 2026 at 6:20:30\u202fa.m. PDT",
  "1773494430",
  "1773494430000",
  "/Date(1773494430000+0900)/",
])("%s needs no option, and no option changes it", async (date) => {
  for (const options of [{}, { timeZone: "Asia/Kolkata", dateOrder: "dmy" }]) {
    expect(await timesOf([date], options)).toEqual(["2026-03-14T13:20:30.000Z"]);
  }
});

test.each([
  "2026-03-14T22:20:30",
  "2026/3/14 22:20:30",
  "3/14/2026 10:20:30 PM",
  "3/14/26 22:20:30",
  "14.03.2026, 22:20:30",
  "14-Mar-26 22:20:30",
  "2026. 3. 14 오후 10:20:30",
  "2026년 3월 14일 토요일 오후 10시 20분 30초",
  "２０２６年３月１４日（土） ２２時２０分３０秒",
  "46095.93090278",
  "46095,93090278",
])("%s needs --time-zone", async (date) => {
  expect(await refusalOf(file([date]))).toMatch(/^Row 2: .*no time zone.*--time-zone/);
  for (const timeZone of ["Asia/Seoul", "+09:00"]) {
    expect(await timesOf([date], { timeZone })).toEqual(["2026-03-14T13:20:30.000Z"]);
  }
});

test.each(["2026-03-14", "20260314", "14/03/2026", "Mar 14, 2026", "2026年3月14日", "46095"])(
  "the day %s starts in UTC",
  async (date) => expect(await timesOf([date])).toEqual(["2026-03-14T00:00:00.000Z"]),
);

test("midnight and noon on a twelve-hour clock", async () => {
  expect(await timesOf(["2026-03-14 12:05 AM Z", "2026-03-14 12:05 PM Z"])).toEqual([
    "2026-03-14T00:05:00.000Z",
    "2026-03-14T12:05:00.000Z",
  ]);
});

test("a zone in the header counts", async () => {
  expect(await timesOf(["2026-03-14 13:20"], {}, "Submit Date (UTC)")).toEqual([
    "2026-03-14T13:20:00.000Z",
  ]);
  expect(await timesOf(["2026-03-14 13:20"], {}, "Date (GMT+9)")).toEqual([
    "2026-03-14T04:20:00.000Z",
  ]);
});

test("the order of day and month comes from the file or from --date-order, never from a guess", async () => {
  expect(await refusalOf(file(["01/01/2026", "01/02/2026"]))).toMatch(
    /^Row 3: "01\/02\/2026" .*ambiguous: 2026-02-01 \(--date-order dmy\) or 2026-01-02 \(--date-order mdy\)/,
  );
  expect((await timesOf(["01/02/2026"], { dateOrder: "mdy" }))[0]).toMatch(/^2026-01-02/);
  expect((await timesOf(["01/02/2026", "25/12/2026"]))[0]).toMatch(/^2026-02-01/);
  expect((await timesOf(["01/02/2026", "12/25/2026"]))[0]).toMatch(/^2026-01-02/);
  expect(await refusalOf(file(["01/02/2026", "25/12/2026", "12/25/2026"]))).toMatch(
    /^Row 2: .*ambiguous/,
  );
  expect(await refusalOf(file(["26/03/14"]))).toMatch(
    /2014-03-26 .* or 2026-03-14 \(--date-order ymd\)/,
  );
  expect(await refusalOf(file(["25/12/2026"]), { dateOrder: "mdy" })).toMatch(/does not fit/);
});

test("daylight saving is followed, and its unclear hours are refused", async () => {
  const options = { timeZone: "America/New_York" };
  expect(await timesOf(["2026-03-08 01:59", "2026-03-08 03:00"], options)).toEqual([
    "2026-03-08T06:59:00.000Z",
    "2026-03-08T07:00:00.000Z",
  ]);
  expect(await refusalOf(file(["2026-03-08 02:30"]), options)).toMatch(/was skipped/);
  expect(await refusalOf(file(["2026-11-01 01:30"]), options)).toMatch(/came twice/);
});

test.each([
  ["2026-02-30", {}, /is not a date/],
  ["2026-03-14 24:10Z", {}, /is not a date/],
  ["March 2026", {}, /is not a date/],
  ["yesterday", {}, /is not a date/],
  ["########", {}, /is not a date/],
  ["2026-03-14 10:20 +99", { timeZone: "UTC" }, /no valid offset/],
  ["2026-03-14 10:20 CST", {}, /time zone ambiguously/],
  ["2026-03-14", { timeZone: "IST" }, /--time-zone "IST" is not known/],
  ["2026-03-14", { timeZone: "Asia/Nowhere" }, /is not known/],
  ["2026-03-14", { dateOrder: "us" }, /--date-order must be one of: dmy, mdy, ymd/],
])("%s with %j is refused", async (date, options, message) => {
  expect(await refusalOf(file([date]), options)).toMatch(message);
});
