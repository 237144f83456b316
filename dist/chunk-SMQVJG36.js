import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  badFile,
  listNames,
  noTextAmong,
  quote
} from "./chunk-4HGR4Z6J.js";
import {
  InputError,
  REPORT_FIELDS,
  unescapeFormula
} from "./chunk-XC4ZPBWL.js";

// src/import/words.ts
function plain(text) {
  const folded = text.normalize("NFKC").toLowerCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded.trim();
}
function lookUpIn(table) {
  const meanings = /* @__PURE__ */ new Map();
  for (const [name, others] of Object.entries(table)) {
    for (const [rank, word] of [plain(name), ...others.match(/\S+/g) ?? []].entries()) {
      meanings.set(word, [...meanings.get(word) ?? [], { name, rank }]);
    }
  }
  return (text) => meanings.get(text) ?? meanings.get(plain(text)) ?? [];
}

// src/import/time-zone.ts
var MINUTE = 6e4;
var DAY = 24 * 60 * MINUTE;
var HOURS_AHEAD = new Map(
  Object.entries({ z: 0, utc: 0, gmt: 0, jst: 9, kst: 9, cet: 1, cest: 2 }).concat(
    Object.entries({ est: -5, edt: -4, mst: -7, mdt: -6, pst: -8, pdt: -7 })
  )
);
function fixedOffset(text) {
  const match = /^(?:utc|gmt)?([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?$/i.exec(text);
  if (match) {
    const [, sign, hours2, minutes = 0] = match;
    return (sign === "-" ? -1 : 1) * (Number(hours2) * 60 + Number(minutes)) * MINUTE;
  }
  const hours = HOURS_AHEAD.get(text.toLowerCase());
  return hours === void 0 ? void 0 : hours * 60 * MINUTE;
}
function formatIn(timeZone) {
  try {
    if (timeZone.includes("/")) {
      return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    }
  } catch {
  }
  throw new InputError(
    `--time-zone ${quote(timeZone)} is not known. Use UTC, a name such as Asia/Tokyo, or an offset such as +09:00.`
  );
}
function timeZoneNamed(name) {
  const fixed = name.toLowerCase() === "cet" ? void 0 : fixedOffset(name);
  if (fixed !== void 0) return (clock) => [clock - fixed];
  const format = formatIn(name);
  const offsetAt = (instant) => fixedOffset(/GMT([+-]\d\d:\d\d)?/.exec(format.format(instant))?.[0] ?? "") ?? 0;
  const offsetsByDay = /* @__PURE__ */ new Map();
  return (clock) => {
    const day = clock - clock % DAY;
    const offsets = offsetsByDay.get(day) ?? [...new Set([day - DAY, day + 2 * DAY].map(offsetAt))];
    offsetsByDay.set(day, offsets);
    return offsets.filter((offset) => offsets.length === 1 || offsetAt(clock - offset) === offset).map((offset) => clock - offset);
  };
}

// src/import/date-spelling.ts
var DATE_ORDERS = ["dmy", "mdy", "ymd"];
var MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
var MONTH = /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b/;
var WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|\([^)]*\)|[月火水木金土日]曜日|[월화수목금토일]요일/g;
var HALF_DAY = "([ap]\\.?m\\.?(?![a-z])|\u5348\u524D|\u5348\u5F8C|\uC624\uC804|\uC624\uD6C4)?";
var TIME = new RegExp(
  `(?:t|\\bat )?${HALF_DAY} ?(?<!\\d)(\\d\\d?):(\\d\\d?)(?::(\\d\\d?)(?:[.,](\\d+))?)? ?${HALF_DAY} ?([a-z]{0,5} ?(?:[+-][\\d:]{1,5})?)$`
);
var UNIX_EPOCH_AS_SERIAL = 25569;
function startOfDay(year, month, day) {
  if (year.length !== 2 && year.length !== 4) return [];
  const fullYear = year.length === 2 ? 2e3 + Number(year) : Number(year);
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && fullYear >= 1970 && fullYear < 9999 ? [date.getTime()] : [];
}
function readDays(text) {
  const monthName = MONTH.exec(text)?.[0];
  const numbers = text.replace(MONTH, " ").replace(/(?<=\d)(st|nd|rd|th)\b/, "");
  if (/[^\d\s,./\-年月日년월일]/.test(numbers)) return [];
  const [a = "", b = "", c = "", ...more] = numbers.match(/\d+/g) ?? [];
  if (monthName) {
    const month = MONTHS.indexOf(monthName.slice(0, 3)) + 1;
    const [year, day] = a.length === 4 ? [a, b] : [b, a];
    return c ? [] : startOfDay(year, month, Number(day)).map((start) => ({ start }));
  }
  if (more.length > 0) return [];
  const ymd = startOfDay(a, Number(b), Number(c));
  if (a.length === 4 || /[年년]/.test(text)) return ymd.map((start) => ({ start }));
  const dmy = startOfDay(c, Number(b), Number(a));
  const mdy = startOfDay(c, Number(a), Number(b));
  return DATE_ORDERS.flatMap(
    (order) => ({ dmy, mdy, ymd })[order].map((start) => ({ start, order }))
  );
}
function readTime(match) {
  const [, before, hours, minutes, seconds = 0, fraction = "", after] = match;
  const half = before ?? after;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return;
  const hour = half ? Number(hours) % 12 + (/p|後|후/.test(half) ? 12 : 0) : Number(hours);
  const milliseconds = Number(seconds) * 1e3 + Number(fraction.padEnd(3, "0").slice(0, 3));
  return (hour * 60 + Number(minutes)) * MINUTE + milliseconds;
}
function readNumber(text) {
  const split = (time) => ({ days: [{ start: time - time % DAY }], time: time % DAY });
  const milliseconds = /^(?:\/date\()?(\d{13})(?:(?:[+-]\d{4})?\)\/)?$/.exec(text)?.[1];
  if (milliseconds) return { ...split(Number(milliseconds)), zone: "z" };
  if (/^1\d{9}(\.\d+)?$/.test(text))
    return { ...split(Math.round(Number(text) * 1e3)), zone: "z" };
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return void 0;
  const days = Number(text.replace(",", ".")) - UNIX_EPOCH_AS_SERIAL;
  const spelling = split(Math.round(days * DAY / 1e3) * 1e3);
  return Number.isInteger(days) ? { days: spelling.days } : spelling;
}
function readSpelling(value) {
  if (value.length > 100) return { days: [] };
  const lower = value.normalize("NFKC").toLowerCase().trim();
  const number = readNumber(lower);
  if (number) return number;
  const text = lower.replace(WEEKDAY, " ").replace(/(?<=\d\/)(\d\d?)[月월](?=\/)/, (all, n) => MONTHS[Number(n) - 1] ?? all).replace(/^(\d{4})(\d\d)(\d\d)(?=t|$)/, "$1-$2-$3").replace(/t(\d\d)(\d\d)(\d\d)/, "t$1:$2:$3").replace(
    /(\d+)[時시] ?(\d+)[分분](?: ?(\d+)[秒초])?/,
    (_, h, m, s) => [h, m, s ?? "0"].join(":")
  ).replace(/\s+/g, " ").trim();
  const match = TIME.exec(text);
  if (!match) return { days: readDays(text) };
  const time = readTime(match);
  const days = time === void 0 ? [] : readDays(text.slice(0, match.index));
  return { days, time, zone: match[7]?.replace(" ", "") };
}
function readClock(value) {
  if (/^0?[.,]\d+$/.test(value)) {
    return { time: Math.round(Number(value.replace(",", ".")) * DAY / 1e3) * 1e3 };
  }
  const withMinutes = value.replace(/^(\d\d?)(?= ?[ap]\.?m)/i, "$1:00").replace(/^(\d\d?)[.h](\d\d)$/, "$1:$2").replace(/(?<=(?:午前|午後|오전|오후) ?\d\d?)[時시]$/, ":00");
  const { time, zone } = readSpelling(`2000-01-01 ${withMinutes}`);
  return { time, zone };
}

// src/import/header-names.ts
var FIELDS = [
  ...REPORT_FIELDS,
  "key",
  "resolution",
  "labels",
  "createdTime",
  "updatedTime"
];
var BASIC_HEADERS = {
  id: "uuid",
  kind: "type issuetype reporttype feedbacktype \u7A2E\u5225 \u7A2E\u985E \u533A\u5206 \uC885\uB958 \uC720\uD615 \uAD6C\uBD84",
  status: "state \u30B9\u30C6\u30FC\u30BF\u30B9 \u72B6\u614B \u72B6\u6CC1 \u5BFE\u5FDC\u72B6\u6CC1 \uC0C1\uD0DC \uCC98\uB9AC\uC0C1\uD0DC",
  title: "summary subject issuetitle bugtitle \u30BF\u30A4\u30C8\u30EB \u4EF6\u540D \u984C\u540D \u8868\u984C \u6982\u8981 \uC81C\uBAA9 \uC694\uC57D",
  description: "details detail body whathappened message \u8AAC\u660E \u8A73\u7D30 \u5185\u5BB9 \u672C\u6587 \uC124\uBA85 \uB0B4\uC6A9 \uC0C1\uC138 \uC0C1\uC138\uB0B4\uC6A9 \uBCF8\uBB38",
  stepsToReproduce: "steps reprosteps reproductionsteps howtoreproduce \u518D\u73FE\u624B\u9806 \u518D\u73FE\u65B9\u6CD5 \u624B\u9806 \uC7AC\uD604\uB2E8\uACC4 \uC7AC\uD604\uBC29\uBC95 \uC7AC\uD604\uC808\uCC28 \uC7AC\uD604\uACBD\uB85C",
  expectedResult: "expected expectedresults expectedbehavior expectedbehaviour \u671F\u5F85\u7D50\u679C \u671F\u5F85\u3059\u308B\u7D50\u679C \u671F\u5F85\u3055\u308C\u308B\u7D50\u679C \u671F\u5F85\u3059\u308B\u52D5\u4F5C \uAE30\uB300\uACB0\uACFC \uC608\uC0C1\uACB0\uACFC",
  actualResult: "actual actualresults actualbehavior actualbehaviour \u5B9F\u969B\u306E\u7D50\u679C \u5B9F\u969B\u306E\u52D5\u4F5C \uC2E4\uC81C\uACB0\uACFC",
  appVersion: "version build \u30A2\u30D7\u30EA\u30D0\u30FC\u30B8\u30E7\u30F3 \u30A2\u30D7\u30EA\u306E\u30D0\u30FC\u30B8\u30E7\u30F3 \u30D0\u30FC\u30B8\u30E7\u30F3 \uC571\uBC84\uC804 \uBC84\uC804",
  deviceInfo: "device environment \u7AEF\u672B\u60C5\u5831 \u7AEF\u672B \u30C7\u30D0\u30A4\u30B9 \u6A5F\u7A2E \u74B0\u5883 \uAE30\uAE30\uC815\uBCF4 \uAE30\uAE30 \uB514\uBC14\uC774\uC2A4 \uD658\uACBD",
  createdAt: "created timestamp submittedat submitted submitdate reportedat reported datecreated createddate createdon createdtime completiontime datetime date \u30BF\u30A4\u30E0\u30B9\u30BF\u30F3\u30D7 \u4F5C\u6210\u65E5\u6642 \u767B\u9332\u65E5\u6642 \u5831\u544A\u65E5\u6642 \u4F5C\u6210\u65E5 \u767B\u9332\u65E5 \u5831\u544A\u65E5 \u65E5\u6642 \u65E5\u4ED8 \uD0C0\uC784\uC2A4\uD0EC\uD504 \uC791\uC131\uC77C\uC2DC \uB4F1\uB85D\uC77C\uC2DC \uC791\uC131\uC77C \uB4F1\uB85D\uC77C \uC0DD\uC131\uC77C \uC77C\uC2DC \uB0A0\uC9DC",
  updatedAt: "updated lastupdated modified lastmodified \u66F4\u65B0\u65E5\u6642 \u66F4\u65B0\u65E5 \uC218\uC815\uC77C\uC2DC \uC218\uC815\uC77C"
};
var MORE_HEADERS = {
  kind: "workitemtype tracker bugtype typeoffeedback \u8AB2\u984C\u30BF\u30A4\u30D7 \u4F5C\u696D\u30BF\u30A4\u30D7 \u4F5C\u696D\u9805\u76EE\u306E\u7A2E\u985E \u30C8\u30E9\u30C3\u30AB\u30FC \u30BF\u30A4\u30D7 \u5206\u985E \uC774\uC288\uC720\uD615 \uC5C5\uBB34\uC720\uD615 \uC791\uC5C5\uC720\uD615 \uC791\uC5C5\uD56D\uBAA9\uC720\uD615 \uC791\uC5C5\uD56D\uBAA9\uD615\uC2DD \uBD84\uB958",
  status: "bugstatus issuestatus statusname \uC9C4\uD589\uC0C1\uD0DC \uC9C4\uD589\uC0C1\uD669 \uCC98\uB9AC\uD604\uD669",
  title: "shortdesc reviewtitle \u8981\u7D04 \u30EC\u30D3\u30E5\u30FC\u306E\u30BF\u30A4\u30C8\u30EB \uB9AC\uBDF0\uC81C\uBAA9 \uC774\uC288\uC81C\uBAA9",
  description: "reviewtext reviewbody review content issuedescription bugdescription \u30EC\u30D3\u30E5\u30FC\u306E\u30C6\u30AD\u30B9\u30C8 \u30EC\u30D3\u30E5\u30FC\u672C\u6587 \u30EC\u30D3\u30E5\u30FC\u5185\u5BB9 \uB9AC\uBDF0\uD14D\uC2A4\uD2B8 \uB9AC\uBDF0\uB0B4\uC6A9",
  stepsToReproduce: "\u518D\u73FE\u30B9\u30C6\u30C3\u30D7",
  appVersion: "appversionname affectsversions affectsversion affectedversion affectedversions versions foundinbuild foundin appversioncode \u5F71\u97FF\u3059\u308B\u30D0\u30FC\u30B8\u30E7\u30F3 \u5F71\u97FF\u30D0\u30FC\u30B8\u30E7\u30F3 \u767A\u751F\u30D0\u30FC\u30B8\u30E7\u30F3 \u30A2\u30D7\u30EA\u306E\u30D0\u30FC\u30B8\u30E7\u30F3\u540D \uC601\uD5A5\uBC1B\uB294\uBC84\uC804 \uC601\uD5A5\uC744\uBC1B\uB294\uBC84\uC804 \uC801\uC6A9\uBC84\uC804 \uBC1C\uC0DD\uBC84\uC804 \uC571\uBC84\uC804\uC774\uB984",
  deviceInfo: "systeminfo hardware repplatform platform os opsys browser \u30B7\u30B9\u30C6\u30E0\u60C5\u5831 \u30D6\u30E9\u30A6\u30B6 \uC2DC\uC2A4\uD15C\uC815\uBCF4 \uC6B4\uC601\uCCB4\uC81C \uBE0C\uB77C\uC6B0\uC800 \uAE30\uC885",
  createdAt: "opened opendate creationtime creationdate creationts datesubmitted datereported reporteddate reportdate submissiondate reviewsubmitdateandtime reviewsubmitmillissinceepoch reviewdate \u4F5C\u6210\u6E08\u307F \u4F5C\u6210 \u8D77\u7968\u65E5 \u6295\u7A3F\u65E5\u6642 \u6295\u7A3F\u65E5 \u56DE\u7B54\u65E5\u6642 \u767A\u751F\u65E5\u6642 \u767A\u751F\u65E5 \u30EC\u30D3\u30E5\u30FC\u6295\u7A3F\u65E5\u6642 \uB9CC\uB4E6 \uC0DD\uC131\uB428 \uC0DD\uC131\uC77C\uC2DC \uB9CC\uB4E0\uB0A0\uC9DC \uC0DD\uC131\uB0A0\uC9DC \uB4F1\uB85D \uC811\uC218\uC77C\uC2DC \uC811\uC218\uC77C \uC81C\uBCF4\uC77C \uBC1C\uC0DD\uC77C\uC2DC \uBC1C\uC0DD\uC77C \uC77C\uC790",
  updatedAt: "updatedon updateddate changed changeddate lastchangetime lastchanged reviewlastupdatedateandtime reviewlastupdatemillissinceepoch \u66F4\u65B0\u6E08\u307F \u66F4\u65B0 \u6700\u7D42\u66F4\u65B0\u65E5 \u5909\u66F4\u65E5 \uC5C5\uB370\uC774\uD2B8\uB428 \uC5C5\uB370\uC774\uD2B8 \uBCC0\uACBD\uB428 \uBCC0\uACBD\uC77C \uBCC0\uACBD\uB41C\uB0A0\uC9DC \uBCC0\uACBD \uAC31\uC2E0\uC77C",
  key: "issuekey workitemkey \u8AB2\u984C\u30AD\u30FC \u4F5C\u696D\u9805\u76EE\u30AD\u30FC \u30AD\u30FC \uC774\uC288\uD0A4 \uC5C5\uBB34\uD56D\uBAA9\uD0A4 \uD0A4 identifier iid number # bugid issueid workitemid \u8AB2\u984Cid \uC774\uC288id \uC774\uC288\uBC88\uD638 ticketid \u30C1\u30B1\u30C3\u30C8\u756A\u53F7 \u7BA1\u7406\u756A\u53F7 id no \u756A\u53F7 \uBC88\uD638",
  resolution: "resolvedreason statereason reason \u5B8C\u4E86\u7406\u7531 \u89E3\u6C7A\u72B6\u6CC1 \u89E3\u6C7A\u7406\u7531 \u89E3\u6C7A\u7B56 \u7406\u7531 \uD574\uACB0\uCC45 \uD574\uACB0 \uD574\uACB0\uC0C1\uD0DC \uC644\uB8CC\uC0AC\uC720 \uC774\uC720",
  labels: "label tags severity bugseverity \u30E9\u30D9\u30EB \u30BF\u30B0 \uB808\uC774\uBE14 \uB77C\uBCA8 \uD0DC\uADF8",
  createdTime: "timecreated submittime reportedtime time \u4F5C\u6210\u6642\u523B \u4F5C\u6210\u6642\u9593 \u767B\u9332\u6642\u523B \u767B\u9332\u6642\u9593 \u5831\u544A\u6642\u523B \u767A\u751F\u6642\u523B \u767A\u751F\u6642\u9593 \u6642\u523B \u6642\u9593 \uC791\uC131\uC2DC\uAC04 \uC791\uC131\uC2DC\uAC01 \uB4F1\uB85D\uC2DC\uAC04 \uB4F1\uB85D\uC2DC\uAC01 \uBC1C\uC0DD\uC2DC\uAC04 \uBC1C\uC0DD\uC2DC\uAC01 \uC2DC\uAC01 \uC2DC\uAC04",
  updatedTime: "timeupdated modifiedtime \u66F4\u65B0\u6642\u523B \u66F4\u65B0\u6642\u9593 \uC218\uC815\uC2DC\uAC04 \uC218\uC815\uC2DC\uAC01"
};
var basicNames = BASIC_HEADERS;
var HEADERS = Object.fromEntries(
  FIELDS.map((field) => [field, `${basicNames[field] ?? ""} ${MORE_HEADERS[field] ?? ""}`])
);

// src/import/header-phrases.ts
var SYSTEM = "\\b(?:os|ios|android|windows|macos|browser)(?![a-z])|operating system|\u30D6\u30E9\u30A6\u30B6\u30FC?|\uBE0C\uB77C\uC6B0\uC800|\uC6B4\uC601 ?\uCCB4\uC81C|\uC548\uB4DC\uB85C\uC774\uB4DC";
var VERSION = "\\bversion\\b|\\bbuild\\b|\u30D0\u30FC\u30B8\u30E7\u30F3|\u30D3\u30EB\u30C9|\uBC84\uC804|\uBE4C\uB4DC";
var DEVICE = `(?:${SYSTEM})[ \u306E]?(?:${VERSION})?|\\bdevice\\b|\\bphone model|(?<=(?:which|what) )phone\\b(?! number)|\u7AEF\u672B|\u6A5F\u7A2E|\u30C7\u30D0\u30A4\u30B9|\u30B9\u30DE\u30DB|\u74B0\u5883|\uAE30\uAE30|\uAE30\uC885|\uB514\uBC14\uC774\uC2A4|\uB2E8\uB9D0|\uD734\uB300\uD3F0 ?\uBAA8\uB378|\uD658\uACBD`;
var PHRASES = [
  [
    "kind",
    /\b(type|kind|category) of (feedback|report|issue|request|problem)|\b(feedback|report|request|problem) (type|category)|(種類|種別|유형|종류)(を|は|을|를|은|는|$)/
  ],
  [
    "stepsToReproduce",
    /\bsteps?\b|\bto reproduce|\bhow .*reproduce|what were you doing|再現.*(手順|方法)|(操作|発生)手順|재현.*(방법|단계|절차|경로|순서)/
  ],
  [
    "expectedResult",
    /\bexpect(?!.*(date|time|release))|should (have )?happen|期待|기대|예상.*(결과|동작)/
  ],
  [
    "actualResult",
    /\bactual(ly)? (happen|result|behavio|outcome)|happen\w* instead|実際.*(結果|動作|挙動|起|どう)|실제.*(결과|동작|어떻|어떤)/
  ]
];
var TOPICS = [
  ["deviceInfo", DEVICE],
  ["appVersion", VERSION],
  [
    "description",
    "\\b(?:problem|issue|bug|wrong|happen|descri|feedback|comment|suggest|improve|tell us|detail|opinion)|\u554F\u984C|\u4E0D\u5177\u5408|\u30D0\u30B0|\u75C7\u72B6|\u73FE\u8C61|\u5185\u5BB9|\u8A73\u7D30|\u8A73\u3057\u304F|\u610F\u898B|\u611F\u60F3|\u8981\u671B|\u6539\u5584|\u56F0\u3063|\u30B3\u30E1\u30F3\u30C8|\uBB38\uC81C|\uBC84\uADF8|\uC624\uB958|\uC99D\uC0C1|\uD604\uC0C1|\uB0B4\uC6A9|\uC790\uC138\uD788|\uC758\uACAC|\uBD88\uD3B8|\uAC1C\uC120|\uAC74\uC758|\uD53C\uB4DC\uBC31"
  ]
];
var TOPIC = new RegExp(TOPICS.map(([, words]) => `(${words})`).join("|"), "g");
var ASKED_FOR = /(?:\b(?:which|what)(?: kind of| type of| app)?|어떤|어느|무슨|どの|どんな|どのような) ?$/;
var ANOTHER_THING = /\b(fix|fixed|target|integrat\w+|resolved|released|parent|project|link|links|id|udid|serial|owner|count|reply|rate|rating|satisfied|often)\b|id$|対象|修正|満足|評価|頻度|返信|목표|수정|만족|평가|빈도|답변/;
var fieldOf = (match) => TOPICS.find((_, index) => match[index + 1] !== void 0)?.[0];
function fieldInPhrase(header) {
  if (header.length > 300) return void 0;
  const text = header.normalize("NFKC").replace(/(?<=[a-z]{2})(?=[A-Z])|_/g, " ").toLowerCase();
  if (ANOTHER_THING.test(text.replaceAll("android", "os"))) return void 0;
  const named2 = PHRASES.find(([, phrase]) => phrase.test(text));
  if (named2) return named2[0];
  const topics = [...text.matchAll(TOPIC)];
  const isEnglishSentence = /^[ -~]+$/.test(text) && text.split(" ").length > 3;
  const subject = topics.find(({ index }) => ASKED_FOR.test(text.slice(0, index))) ?? topics.at(isEnglishSentence ? 0 : -1);
  return subject && fieldOf(subject);
}

// src/import/personal.ts
var PERSON = "reporter|tester|author|user|customer|submitter|respondent|sender|creator|assignee|owner|contact";
var PERSONAL = new RegExp(
  [
    "email|mailaddress|^mail$|phonenumber|\u30E1\u30FC\u30EB|\u30E1\u30A2\u30C9|\u9023\u7D61\u5148|\u96FB\u8A71\u756A\u53F7|\uBA54\uC77C|\uC5F0\uB77D\uCC98|\uC804\uD654\uBC88\uD638",
    `(^|your|full|first|last|given|family|sur|nick|real|display|${PERSON})s?names?(\\d*$|optional|required)`,
    `yourname|^nameof(the)?(${PERSON})|^(${PERSON})s?$|(reported|submitted|created|tested|sent)by`,
    "\u6C0F\u540D|^\u304A?\u540D\u524D|\u306E?\u304A\u540D\u524D|^[\u59D3\u540D]$|\u30CB\u30C3\u30AF\u30CD\u30FC\u30E0|(\u5831\u544A|\u56DE\u7B54|\u6295\u7A3F|\u767B\u9332|\u4F5C\u6210|\u62C5\u5F53)\u8005|\u30C6\u30B9\u30BF\u30FC|\u30E6\u30FC\u30B6\u30FC\u540D",
    "^\uC774\uB984|\uC131\uBA85|\uC131\uD568|\uB2C9\uB124\uC784|(\uC791\uC131|\uBCF4\uACE0|\uC81C\uBCF4|\uB4F1\uB85D|\uB2F4\uB2F9|\uC751\uB2F5|\uC2E0\uACE0)\uC790|\uD14C\uC2A4\uD130|\uC0AC\uC6A9\uC790(\uC774\uB984|\uBA85)"
  ].join("|"),
  "u"
);
var isPersonal = (header) => PERSONAL.test(plain(header));
var EMAIL_ADDRESS = /^(?:[^<>@\n]{0,100}<)?[\w.+-]{1,64}@[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}>?$/i;
var isEmailAddress = (cell) => EMAIL_ADDRESS.test(cell);

// src/import/columns.ts
var AFTER_EVERY_NAME = 1e3;
var [byName, byBasicName] = [lookUpIn(HEADERS), lookUpIn(BASIC_HEADERS)];
var sameName = (a, b) => plain(a) === plain(b);
var withoutRemark = (name) => name.replace(/[(（[【][^()（）[\]【】]*[)）\]】]/g, "");
var unwrapped = (name) => /^(?:custom field|カスタム ?フィールド|사용자 ?(?:정의|지정) ?필드) ?\((.*)\)$/i.exec(
  name
)?.[1] ?? name.replace(/^(System|Microsoft\.VSTS\.\w+)\./, "");
var namesAPerson = (name) => isPersonal(name) || isPersonal(withoutRemark(name));
function parseMapping(text) {
  const at = text.lastIndexOf("=");
  const [column, target] = [text.slice(0, Math.max(at, 0)), text.slice(at + 1).trim()];
  const field = FIELDS.find((name) => sameName(name, target));
  if (column.trim() === "" || target !== "" && !field) {
    throw new InputError(
      `--map ${quote(text)} must be COLUMN=FIELD, or COLUMN= to leave a column out. The fields are: ${FIELDS.join(", ")}.`
    );
  }
  if (field && namesAPerson(column)) {
    throw new InputError(
      `--map ${quote(text)}: names and email addresses are never stored. If that column holds neither, rename it in the file.`
    );
  }
  return { column, field };
}
var named = (matches) => matches.map(({ name, rank }) => ({ field: name, rank, by: "name" }));
function meaningsOf(header) {
  const name = withoutRemark(unwrapped(header));
  const known = named(byName(name)).map(
    (meaning) => meaning.field === "deviceInfo" ? { ...meaning, rank: 0 } : meaning
  );
  if (known.length > 0) return known;
  if (/^title \d$/i.test(name)) return [{ field: "title", rank: AFTER_EVERY_NAME, by: "name" }];
  const field = namesAPerson(header) ? void 0 : fieldInPhrase(name);
  if (!field || field === "description") return [];
  return [{ field, rank: field === "deviceInfo" ? 0 : AFTER_EVERY_NAME, by: "guess" }];
}
var ColumnMatcher = class {
  #mappings;
  constructor(map) {
    this.#mappings = map.map(parseMapping);
  }
  layoutOf(names) {
    const all = this.#bestColumns(names, meaningsOf);
    const columnOf = (field) => all.find((column) => column.field === field);
    const columns = all.filter(({ field, index }) => {
      if (field !== "createdTime" && field !== "updatedTime") return true;
      const date = columnOf(field === "createdTime" ? "createdAt" : "updatedAt");
      return date !== void 0 && date.index !== index;
    });
    return {
      names,
      columns,
      basicColumns: this.#bestColumns(names, (name) => named(byBasicName(withoutRemark(name)))),
      ours: REPORT_FIELDS.every((field, index) => names[index] === field),
      html: /workitemtype|作業項目の種類|작업항목/.test(plain(columnOf("kind")?.name ?? ""))
    };
  }
  isMapped(name) {
    return this.#mappings.some(({ column }) => sameName(column, name));
  }
  /** A `--map` that matches nothing is a typo, which would silently lose a column. */
  refuseUnused(names) {
    const unused = this.#mappings.find(({ column }) => !names.some((n) => sameName(n, column)));
    if (!unused) return;
    throw new InputError(
      `--map names the column ${quote(unused.column)}, which the file lacks. It has: ${listNames(names)}.`
    );
  }
  #bestColumns(names, unmapped) {
    const meanings = (name) => {
      if (!this.isMapped(name)) return isPersonal(name) ? [] : unmapped(name);
      return this.#mappings.flatMap(
        ({ column, field }) => field && sameName(column, name) ? { field, rank: -1, by: "map" } : []
      );
    };
    const found = names.flatMap(
      (name, index) => meanings(name).map(({ rank, ...rest }) => ({
        rank,
        column: { ...rest, index, name: name.trim() }
      }))
    );
    return FIELDS.flatMap((field) => {
      const candidates2 = found.filter(({ column }) => column.field === field);
      const best = candidates2.reduce((least, { rank }) => Math.min(least, rank), Infinity);
      return candidates2.filter(({ rank }) => rank === best).map(({ column }) => column);
    });
  }
};
var hasField = ({ columns }, ...fields) => columns.some(({ field }) => fields.includes(field));

// src/import/header.ts
var ROWS_SEARCHED = 30;
var isBlank = (cell) => cell.trim() === "";
var isValue = (cell) => /^\s*[\d.]+\s*$/.test(cell) || readSpelling(cell).days.length > 0;
var isQuestion = (cell) => /[?？]\s*$/.test(cell) || fieldInPhrase(cell) !== void 0;
var mostFields = (rows) => rows.toSorted((a, b) => b.fields - a.fields)[0];
var width = ({ layout }) => layout.names.filter((name) => !isBlank(name)).length;
function candidates(starts, matcher) {
  return starts.flatMap(
    ({ delimiter, rows }) => rows.map((names, index) => {
      const layout = matcher.layoutOf(names);
      const known = layout.columns.filter(({ by }) => by !== "guess");
      const fields = new Set(known.map(({ field }) => field)).size;
      return { delimiter, row: index + 1, layout, fields };
    })
  ).sort(
    (a, b) => a.row - b.row || b.fields - a.fields || b.layout.names.length - a.layout.names.length
  );
}
function untitledHeader(rows) {
  const possible = rows.filter(({ layout }) => !layout.names.some(isValue));
  const wide = possible.filter((row) => width(row) > 1);
  const best = mostFields(wide.sort((a, b) => width(b) - width(a))) ?? possible[0];
  if (!best || best.fields > 1) return best;
  const first = possible.find(
    (row) => row.delimiter === best.delimiter && width(row) >= width(best)
  );
  const header = first?.layout.names.some(isQuestion) ? first : best;
  const isFirst = !rows.some(
    (row) => row.delimiter === header.delimiter && row.row < header.row && width(row) >= width(header)
  );
  return isFirst && (header.fields > 0 || header.layout.names.some(isQuestion)) ? header : void 0;
}
function lookForHeader(starts, matcher) {
  const rows = candidates(starts, matcher);
  const withTitle = rows.filter(({ layout }) => hasField(layout, "title"));
  const [first] = withTitle;
  const titled = mostFields(
    withTitle.filter((r) => first?.layout.names.length === 1 || r.delimiter === first?.delimiter)
  );
  const untitled = untitledHeader(rows);
  const outranked = titled?.fields === 1 && untitled?.delimiter === titled.delimiter && untitled.fields > 1;
  return outranked ? untitled : titled ?? untitled;
}
function findHeader(starts, matcher) {
  const header = lookForHeader(starts, matcher);
  const rows = header ? [header] : candidates(starts, matcher);
  const names = (mostFields(rows.filter((row) => width(row) > 1)) ?? rows[0])?.layout.names ?? [];
  matcher.refuseUnused(names);
  if (header) return header;
  throw badFile(noTextAmong(names));
}
async function* rowsUnder({ layout, row: headerRow }, records) {
  const isHeader = (cells) => layout.names.every((name, index) => name.trim() === (cells[index] ?? "").trim());
  for await (const { row, line, cells } of records) {
    if (row <= headerRow || cells.every(isBlank) || isHeader(cells)) continue;
    yield { row, line, layout, cells: layout.ours ? cells.map(unescapeFormula) : cells };
  }
}

export {
  plain,
  lookUpIn,
  isEmailAddress,
  fixedOffset,
  timeZoneNamed,
  DATE_ORDERS,
  readSpelling,
  readClock,
  fieldInPhrase,
  namesAPerson,
  ColumnMatcher,
  hasField,
  ROWS_SEARCHED,
  lookForHeader,
  findHeader,
  rowsUnder
};
