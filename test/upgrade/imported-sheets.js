/** Sheets that release 0.1.0 took, with the flags that it needed. Most of them read differently today. */
export const SHEETS = {
  "a plain sheet": { content: "title,description\nCrash,At once\nCrash,At once\n" },
  "the time in its own column": {
    content: "Date,Time,Title\n2026-03-14,8:30 PM,Slow\n2026-03-14,9:30 PM,Slow\n",
  },
  "a key, a version and a resolution": {
    content: `Summary,Issue key,Status,Resolution,Affects Version/s,Created,OS
Lost draft,APP-1,Resolved,Duplicate,1.10,14/Mar/26 10:20 AM,Android
Blank page,APP-2,Open,,1.9,15/Mar/26 10:20 AM,iOS
`,
    flags: ["--time-zone", "Asia/Tokyo"],
  },
  "HTML in its text": {
    content: "ID,Work Item Type,Title,Repro Steps\n7,Bug,No sound,<div>Tap <b>Play</b></div>\n",
  },
  "a form whose question was mapped": {
    content:
      "Timestamp,어떤 문제가 있었나요?,사용 중인 기기\n2026-03-14,글자가 너무 작아요,아이폰 15\n",
    flags: ["--map", "어떤 문제가 있었나요?=title"],
  },
  "JSON with a number": { content: '[{"number":12,"title":"No icon","opened":"2026-03-14"}]' },
};
