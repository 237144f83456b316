import { read, refusalOf } from "./support.js";

const FORM = `Timestamp,Email Address,Your name,What went wrong?,Device,OS,Rating,
2026/03/14 10:20:30 AM GMT+9,mina@example.com,Mina Park,The draft is lost,Pixel 9,Android 16,2,note
`;

test("--map names columns, joins several, and the rest are named and left out", async () => {
  const map = ["what went wrong=title", "Device=deviceInfo", "OS=device info"];
  const { reports, summary } = await read(FORM, { map });
  expect(reports).toMatchObject([
    {
      title: "The draft is lost",
      deviceInfo: "Pixel 9\n\nAndroid 16",
      createdAt: "2026-03-14T01:20:30.000Z",
    },
  ]);
  expect(JSON.stringify(reports)).not.toMatch(/mina/i);
  expect(summary.leftOut).toEqual(["Email Address", "Your name", "Rating", "column 8"]);
});

test.each([
  "Name",
  "Full name",
  "first_name",
  "Name (optional)",
  "Username",
  "What is your name?",
  "Reporter",
  "Tester name",
  "Submitted by",
  "E-mail",
  "reporterEmail",
  "お名前",
  "氏名（漢字）",
  "メールアドレス",
  "이름",
  "이메일 주소",
  "작성자",
])("the column %s cannot be mapped", async (column) => {
  const refusal = await refusalOf(`title,${column}\na,b\n`, { map: [`${column}=description`] });
  expect(refusal).toMatch(/never stored/);
});

test.each(["Device name", "Screen name", "画面名", "User story"])("%s can", async (column) => {
  const { reports } = await read(`title,${column}\na,b\n`, { map: [`${column}=description`] });
  expect(reports[0].description).toBe("b");
});

test("a column of addresses cannot be mapped under another name, and is not repeated", async () => {
  const refusal = await refusalOf("title,Who\na,Mina <mina@example.com>\n", {
    map: ["Who=description"],
  });
  expect(refusal).toMatch(/^Row 2: "Who" holds an email address/);
  expect(refusal).not.toContain("mina");
});

test.each([
  ["Ratng=description", /"Ratng", which the file lacks. It has: "title", "Rating"/],
  ["title=Rating", /must be COLUMN=FIELD/],
  ["Rating", /must be COLUMN=FIELD/],
])("--map %s is refused", async (mapping, message) => {
  for (const content of ["title,Rating\na,1\n", '{"title":"a","Rating":1}']) {
    expect(await refusalOf(content, { map: [mapping] })).toMatch(message);
  }
});

test("a field's own name beats another word for it, and --map beats both", async () => {
  const content = "Summary,Title,Status\na,b,someday\n";
  expect((await read(content, { map: ["Status="] })).reports).toMatchObject([
    { title: "b", status: "open" },
  ]);
  expect((await read(content, { map: ["Status=", "Summary=title"] })).reports[0].title).toBe("a");
});

test("of a form's repeated questions, the one that was answered counts", async () => {
  const { reports } = await read("Title,Title\na,\n,b\n");
  expect(reports.map(({ title }) => title)).toEqual(["a", "b"]);
  expect(await refusalOf("Title,Title\na,b\n")).toMatch(/^Row 2: .*different values for title/);
});

test("a UUID is kept as the ID, and a number is the key of the first row that has it", async () => {
  const { reports, summary } = await read("ID,title\n1,a\n1,b\n");
  expect(reports.map(({ id }) => id)).toEqual([undefined, undefined]);
  expect(reports.map(({ key }) => key)).toEqual(["id:1", undefined]);
  expect(summary.columns).toContainEqual({ column: "ID", field: "key" });
  const id = "0F8FAD5B-D9CB-469F-A165-70867728950E";
  expect((await read(`id,title\n${id},a\n${id},a\n`)).reports).toMatchObject([
    { id: id.toLowerCase() },
  ]);
  expect(await refusalOf(`id,title\n${id},a\n${id},b\n`)).toMatch(
    /^Row 3: An earlier row has the ID/,
  );
});

test("the key of a row stays what earlier releases stored", async () => {
  const { reports } = await read(
    "title,description,created\nLost draft,Offline,2026-03-14T10:20:30Z\n",
  );
  expect(reports[0].sourceKey).toBe("import:18QIi-bqswAjDxcvKg7Tdw:1");
});
