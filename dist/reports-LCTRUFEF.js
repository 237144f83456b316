import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decode
} from "./chunk-ESPTEP7N.js";
import {
  peek
} from "./chunk-2J57U5QA.js";
import {
  ColumnMatcher,
  DATE_ORDERS,
  ROWS_SEARCHED,
  fieldInPhrase,
  findHeader,
  fixedOffset,
  hasField,
  isEmailAddress,
  lookForHeader,
  lookUpIn,
  namesAPerson,
  plain,
  readClock,
  readSpelling,
  rowsUnder,
  timeZoneNamed
} from "./chunk-SMQVJG36.js";
import {
  ZIP_SIGNATURE
} from "./chunk-QCROFXD6.js";
import {
  LONGEST_ROW,
  NeedsOption,
  badFile,
  countLineEnds,
  describeRow,
  leaveOutAdvice,
  noTextAmong,
  quote,
  refusePastLastRow
} from "./chunk-4HGR4Z6J.js";
import {
  Parser
} from "./chunk-IAW2YIBJ.js";
import {
  BODY_FIELDS,
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  Failure,
  InputError,
  LONGEST_TEXT,
  LONGEST_TITLE,
  UNRESOLVED_STATUSES,
  _enum,
  addFeedbackInput,
  array,
  isRecord,
  object,
  parseInput,
  shorten,
  text,
  uuid
} from "./chunk-XC4ZPBWL.js";

// src/import/cells.ts
var ONE_VALUE = ["id", "kind", "status", "title", "createdAt", "updatedAt"];
var NAMED_OBJECTS = ["kind", "status", "resolution", "labels", "appVersion"];
var NOT_VARIANT_KANJI = /[^\uf900-\ufaff\u{2f800}-\u{2fa1f}]+/gu;
function tidy(text2) {
  const trimmed = text2.trim();
  if (!/[^\n -~]/.test(trimmed)) return trimmed;
  return trimmed.replace(/\r\n?/g, "\n").replaceAll("\xA0", " ").replace(NOT_VARIANT_KANJI, (run) => run.normalize("NFC"));
}
function textOf(cell, { name, field, by }) {
  if (typeof cell === "string") return cell;
  const lines = [cell].flat().map((line) => isRecord(line) && NAMED_OBJECTS.includes(field) ? line.name ?? line : line).filter((line) => line !== null && line !== void 0);
  if (lines.every((line) => typeof line !== "object")) return lines.map(String).join("\n");
  if (by === "guess" || field === "labels" || field === "key") return "";
  throw badFile(`${quote(name)} holds a JSON object. Make it text, or ${leaveOutAdvice(name)}.`);
}
function cellsOf({ layout, cells }, columns = layout.columns) {
  const found = {};
  for (const column of columns) {
    const { field, name, by } = column;
    const raw = textOf(cells[column.index], column);
    const text2 = layout.ours ? raw : tidy(raw);
    const earlier = found[field];
    if (text2 === "" || text2 === earlier?.text) continue;
    if (by !== "name" && isEmailAddress(text2)) {
      if (by === "guess") continue;
      throw new NeedsOption(
        `${quote(name)} holds an email address, and those are never stored. Remove its --map.`
      );
    }
    if (earlier && ONE_VALUE.includes(field)) {
      if (by === "guess") continue;
      throw badFile(
        `${quote(earlier.column)} and ${quote(name)} give different values for ${field}. Rename one of these columns.`
      );
    }
    found[field] = { text: earlier ? `${earlier.text}

${text2}` : text2, column: name };
  }
  return found;
}

// src/import/dates.ts
async function ordersFitting(dates) {
  let orders = DATE_ORDERS;
  for await (const date of dates) {
    const { days } = readSpelling(date);
    if (days[0]?.order) orders = orders.filter((order) => days.some((day) => day.order === order));
  }
  return orders;
}
var isoDay = (start) => new Date(start).toISOString().slice(0, 10);
function withClock(date, clock) {
  if (!clock || date.time) return date;
  const { time, zone } = readClock(clock.text);
  if (time !== void 0) return { days: date.days, time, zone: zone || date.zone };
  if (!/\d:\d/.test(clock.text)) return date;
  throw badFile(
    `${quote(clock.text)} in ${quote(clock.column)} is not a time of day. Write it as 20:30, or ${leaveOutAdvice(clock.column)}.`
  );
}
async function readDate(date, clock, rules) {
  const subject = () => `${quote(date.text)} in ${quote(date.column)}`;
  const { days, time, zone: zoneText } = withClock(readSpelling(date.text), clock);
  if (days.length === 0) {
    throw badFile(
      `${subject()} is not a date. Write it as 2026-03-14 or 2026-03-14T10:20:30Z, or ${leaveOutAdvice(date.column)}.`
    );
  }
  const inDoubt = days.some(({ start }) => start !== days[0]?.start);
  const orders = rules.order ? [rules.order] : inDoubt ? await rules.orders() : DATE_ORDERS;
  const [day, ...others] = days.filter(({ order }) => !order || orders.includes(order));
  if (!day && rules.order) {
    throw badFile(`${subject()} does not fit --date-order ${rules.order}. Correct one of them.`);
  }
  if (!day || others.some(({ start }) => start !== day.start)) {
    const readings = days.map(
      ({ start, order = "" }) => `${isoDay(start)} (--date-order ${order})`
    );
    throw new NeedsOption(`${subject()} is ambiguous: ${readings.join(" or ")}. Say which.`);
  }
  if (time === void 0) return new Date(day.start).toISOString();
  const offset = fixedOffset(
    zoneText || (/\b(UTC|GMT|JST|KST)\b\S*(?=\))/.exec(date.column + (clock?.column ?? ""))?.[0] ?? "")
  );
  if (offset !== void 0) return new Date(day.start + time - offset).toISOString();
  if (zoneText && /\d/.test(zoneText))
    throw badFile(`${subject()} has no valid offset. Correct it.`);
  if (!rules.zone) {
    const cause2 = zoneText ? "names its time zone ambiguously" : "has no time zone";
    throw new NeedsOption(
      `${subject()} ${cause2}. Say where the times are from, as in --time-zone Asia/Tokyo or --time-zone UTC.`
    );
  }
  const [instant, second] = rules.zone(day.start + time);
  if (instant !== void 0 && second === void 0) return new Date(instant).toISOString();
  const cause = instant === void 0 ? "was skipped" : "came twice";
  throw badFile(
    `${subject()} ${cause} in that time zone, as daylight saving changed. Add its offset, such as -05:00.`
  );
}

// src/import/fit-text.ts
var TITLE_SOURCES = [
  "description",
  "actualResult",
  "stepsToReproduce",
  "expectedResult"
];
var SENTENCE_END = /\n|[。！？]+|[!?]+(?=\s)|(?<!^\d+|\b(?:e\.g|i\.e|vs|etc|ver))\.+(?=\s)/i;
function firstSentence(text2) {
  const start = text2.slice(Math.max(text2.search(/^.*[\p{L}\p{N}]/mu), 0)).trimStart();
  const end = SENTENCE_END.exec(start.slice(0, 4 * LONGEST_TITLE));
  return (end ? start.slice(0, end.index + end[0].length) : start).trim();
}
function cut(text2, length) {
  const head = Array.from(text2.slice(0, 2 * length)).slice(0, length).join("");
  return [head, text2.slice(head.length)];
}
function fitText(given) {
  const texts = { ...given };
  const notes = [];
  const title = given.title.trim();
  const longTitle = title.length > LONGEST_TITLE && shorten(title, LONGEST_TITLE) !== title;
  if (longTitle) {
    texts.title = shorten(title, LONGEST_TITLE);
    texts.description = given.description ? `${title}

${given.description}` : title;
  } else if (title === "") {
    const main = TITLE_SOURCES.map((field) => given[field]).find((text2) => text2.trim());
    texts.title = shorten(firstSentence(main ?? ""), LONGEST_TITLE);
  }
  for (const field of BODY_FIELDS) {
    if (texts[field].length <= LONGEST_TEXT) continue;
    const heading = `${field}, continued:
`;
    let rest, part;
    [texts[field], rest] = cut(texts[field], LONGEST_TEXT);
    while (rest !== "") {
      [part, rest] = cut(rest, LONGEST_TEXT - heading.length);
      notes.push(heading + part);
    }
  }
  return { texts, notes, longTitle, madeTitle: title === "" };
}

// src/import/html.ts
var BLOCK = /^(p|div|li|tr|h\d|pre|blockquote|ul|ol|table)$/;
function htmlAsText(html) {
  if (!/^\s*<(p|div|span|ul|ol|table|h\d|b|img|br)[\s/>]|<(br ?\/?|\/div|\/p)>/i.test(html))
    return html;
  let text2 = "";
  let link;
  const endLine = () => text2 += text2.endsWith("\n") ? "" : "\n";
  new Parser({
    onopentag(name, { href, src }) {
      if (BLOCK.test(name)) endLine();
      if (name === "br") text2 += "\n";
      if (name === "li") text2 += "- ";
      if (name === "img" && src && !src.startsWith("data:")) text2 += ` ${src} `;
      if (name === "a") link = href?.startsWith("http") ? href : void 0;
    },
    ontext: (words) => text2 += words.replaceAll("\xA0", " "),
    onclosetag(name) {
      if (name === "a" && link && !text2.endsWith(link)) text2 += ` (${link})`;
      if (name === "td" || name === "th") text2 += "	";
      if (BLOCK.test(name)) endLine();
    }
  }).end(html);
  return text2.trim();
}

// src/import/check.ts
var CONTENT = /* @__PURE__ */ new Set(["title", ...BODY_FIELDS, "createdAt", "createdTime"]);
var notesSchema = object({ text: array(text(LONGEST_TEXT)) });
function refuseExtraCells({ cells, layout: { names } }) {
  if (cells.slice(names.length).every((cell) => String(cell).trim() === "")) return;
  throw badFile(
    `It has ${cells.length} cells, and the header has ${names.length}. Put text that holds the separator in quotation marks.`
  );
}
var textsOf = (cells) => ({
  title: cells.title?.text ?? "",
  description: cells.description?.text ?? "",
  stepsToReproduce: cells.stepsToReproduce?.text ?? "",
  expectedResult: cells.expectedResult?.text ?? "",
  actualResult: cells.actualResult?.text ?? "",
  appVersion: cells.appVersion?.text ?? "",
  deviceInfo: cells.deviceInfo?.text ?? ""
});
function earlierColumns({ columns, basicColumns }) {
  const [now, basic] = [columns, basicColumns].map(
    (all) => all.filter(({ field }) => CONTENT.has(field))
  );
  const shape = (some) => some.map(({ field, index }) => field + String(index)).join();
  if (basic.some(({ field }) => field === "title"))
    return shape(now) === shape(basic) ? void 0 : basic;
  const main = now.find(({ field }) => field === "title" || field === "description");
  return main && [{ ...main, field: "title" }, ...basic.filter((c) => c.index !== main.index)];
}
function rowChecker(dates, choices) {
  const id = uuid();
  const earlier = /* @__PURE__ */ new WeakMap();
  const dateOf = (date, time) => date && readDate(date, time, dates);
  async function earlierContent(row) {
    if (!earlier.has(row.layout)) earlier.set(row.layout, earlierColumns(row.layout));
    const columns = earlier.get(row.layout);
    if (!columns) return void 0;
    try {
      const cells = cellsOf(row, columns);
      return { ...textsOf(cells), createdAt: await dateOf(cells.createdAt) };
    } catch (error) {
      if (error instanceof Failure) return void 0;
      throw error;
    }
  }
  return async (row) => {
    refuseExtraCells(row);
    const cells = cellsOf(row);
    const given = textsOf(cells);
    const readable = { ...given };
    if (row.layout.html)
      for (const field of BODY_FIELDS) readable[field] = htmlAsText(given[field]);
    const { texts, notes, longTitle, madeTitle } = fitText(readable);
    if (texts.title === "") return void 0;
    if (notes.length > 0) parseInput(notesSchema, { text: notes });
    const report = Object.assign(parseInput(addFeedbackInput, texts), {
      // Row numbers and the like repeat from one file to the next, so only a UUID is kept as an ID.
      id: cells.id?.text.length === 36 ? id.safeParse(cells.id.text).data : void 0,
      kind: choices.kindOf(cells),
      status: choices.statusOf(cells),
      createdAt: await dateOf(cells.createdAt, cells.createdTime),
      updatedAt: await dateOf(cells.updatedAt, cells.updatedTime),
      notes
    });
    const content = Object.assign(given, { createdAt: report.createdAt });
    return {
      report,
      content,
      earlierContent: await earlierContent(row),
      key: cells.key,
      longTitle,
      madeTitle
    };
  };
}

// src/import/choice-words.ts
var KINDS = {
  bug: `bugs bugreport defect error crash incident problem regression
    \u30D0\u30B0 \u30D0\u30B0\u5831\u544A \u4E0D\u5177\u5408 \u4E0D\u5177\u5408\u5831\u544A \u969C\u5BB3 \u30A8\u30E9\u30FC \u30A4\u30F3\u30B7\u30C7\u30F3\u30C8 \uBC84\uADF8 \uBC84\uADF8\uC2E0\uACE0 \uBC84\uADF8\uC81C\uBCF4 \uC624\uB958 \uACB0\uD568 \uC7A5\uC560 \uC778\uC2DC\uB358\uD2B8`,
  feedback: `suggestion idea feature features featurerequest newfeature enhancement improvement wish
    request change changerequest servicerequest story userstory epic initiative task subtask chore
    support question documentation docs patch test testcase testplan testsuite requirement
    productbacklogitem impediment risk review objective keyresult dependencyupgrade other
    \u30D5\u30A3\u30FC\u30C9\u30D0\u30C3\u30AF \u8981\u671B \u6A5F\u80FD\u8981\u671B \u610F\u898B \u3054\u8981\u671B \u3054\u610F\u898B \u63D0\u6848 \u611F\u60F3 \u6A5F\u80FD \u65B0\u6A5F\u80FD \u6539\u5584 \u30B9\u30C8\u30FC\u30EA\u30FC \u30E6\u30FC\u30B6\u30FC\u30B9\u30C8\u30FC\u30EA\u30FC \u30A8\u30D4\u30C3\u30AF \u30BF\u30B9\u30AF
    \u30B5\u30D6\u30BF\u30B9\u30AF \u30B5\u30DD\u30FC\u30C8 \u8CEA\u554F \u305D\u306E\u4ED6 \u8981\u4EF6 \u30C6\u30B9\u30C8\u30B1\u30FC\u30B9 \u30D7\u30ED\u30C0\u30AF\u30C8\u30D0\u30C3\u30AF\u30ED\u30B0\u9805\u76EE \u30D5\u30A3\u30FC\u30C1\u30E3\u30FC
    \uD53C\uB4DC\uBC31 \uC758\uACAC \uC81C\uC548 \uAC74\uC758 \uAC74\uC758\uC0AC\uD56D \uC694\uCCAD \uAE30\uB2A5 \uC0C8\uAE30\uB2A5 \uC0C8\uB85C\uC6B4\uAE30\uB2A5 \uC2E0\uADDC\uAE30\uB2A5 \uAE30\uB2A5\uC694\uCCAD \uAE30\uB2A5\uC81C\uC548 \uAC1C\uC120 \uAC1C\uC120\uC0AC\uD56D \uC2A4\uD1A0\uB9AC \uC0AC\uC6A9\uC790\uC2A4\uD1A0\uB9AC \uC5D0\uD53D
    \uD070\uD2C0 \uC791\uC5C5 \uD558\uC704\uC791\uC5C5 \uBD80\uC791\uC5C5 \uD0DC\uC2A4\uD06C \uC9C0\uC6D0 \uC9C8\uBB38 \uBB38\uC758 \uAE30\uD0C0 \uC694\uAD6C\uC0AC\uD56D \uD14C\uC2A4\uD2B8\uC0AC\uB840 \uC81C\uD488\uBC31\uB85C\uADF8\uD56D\uBAA9`,
  either: "issue ticket \u8AB2\u984C \u554F\u984C \u30A4\u30B7\u30E5\u30FC \u61F8\u6848\u4E8B\u9805 \uC774\uC288 \uBB38\uC81C"
};
var NOT_FIXED = `wontfix wontdo duplicate duplicated rejected declined invalid canceled cancelled
  removed obsolete abandoned notplanned notabug notaproblem cannotreproduce cantreproduce
  notreproducible worksforme asdesigned bydesign
  \u5374\u4E0B \u91CD\u8907 \u7121\u52B9 \u5BFE\u5FDC\u3057\u306A\u3044 \u4FEE\u6B63\u3057\u306A\u3044 \u5BFE\u5FDC\u4E0D\u8981 \u518D\u73FE\u3057\u306A\u3044 \u518D\u73FE\u4E0D\u53EF \u518D\u73FE\u3067\u304D\u306A\u3044 \u4ED5\u69D8 \u30AD\u30E3\u30F3\u30BB\u30EB \u30AD\u30E3\u30F3\u30BB\u30EB\u6E08\u307F \u4E2D\u6B62 \u524A\u9664\u6E08\u307F
  \uAC70\uC808 \uAC70\uBD80 \uAC70\uBD80\uB428 \uBC18\uB824 \uC911\uBCF5 \uBB34\uD6A8 \uCDE8\uC18C \uCDE8\uC18C\uB428 \uC81C\uAC70\uB428 \uC7AC\uD604\uBD88\uAC00 \uC7AC\uD604\uD560\uC218\uC5C6\uC74C \uC218\uC815\uC548\uD568 \uC218\uC815\uD558\uC9C0\uC54A\uC74C \uD558\uC9C0\uC54A\uC74C \uC6D0\uD558\uC9C0\uC54A\uC74C`;
var SURELY_FIXED = "\u4FEE\u6B63\u6E08\u307F \u4FEE\u6B63\u6E08 \u4FEE\u6B63\u5B8C\u4E86 \uC218\uC815\uB428 \uC218\uC815\uC644\uB8CC";
var STATUSES = {
  open: `new todo opened reopened backlog triage needstriage untriaged unconfirmed proposed notstarted
    feedback needinfo needsinfo moreinfo pending onhold waiting waitingforsupport waitingforcustomer
    \u672A\u5BFE\u5FDC \u672A\u7740\u624B \u672A\u51E6\u7406 \u672A\u78BA\u8A8D \u672A\u89E3\u6C7A \u65B0\u898F \u30AA\u30FC\u30D7\u30F3 \u518D\u30AA\u30FC\u30D7\u30F3 \u30D0\u30C3\u30AF\u30ED\u30B0 \u30C8\u30EA\u30A2\u30FC\u30B8 \u30D5\u30A3\u30FC\u30C9\u30D0\u30C3\u30AF \u4FDD\u7559 \u4FDD\u7559\u4E2D \u63D0\u6848\u6E08\u307F \u4F5C\u696D\u524D
    \uC2E0\uADDC \uC0C8\uB85C\uB9CC\uB4E4\uAE30 \uC811\uC218 \uC5F4\uB9BC \uC5F4\uAE30 \uBBF8\uCC98\uB9AC \uBBF8\uD574\uACB0 \uBBF8\uD655\uC778 \uB2E4\uC2DC\uC5F4\uB9BC \uC7AC\uC624\uD508 \uD560\uC77C \uD574\uC57C\uD560\uC77C \uBC31\uB85C\uADF8 \uC758\uACAC \uB300\uAE30 \uBCF4\uB958 \uC81C\uC548\uB428`,
  confirmed: `accepted triaged inprogress assigned active approved committed doing started ready
    selectedfordevelopment indevelopment workinprogress patchavailable inreview underreview review
    codereview testing intesting inqa blocked escalated ondev
    \u78BA\u8A8D\u6E08\u307F \u78BA\u8A8D\u6E08 \u5BFE\u5FDC\u4E2D \u51E6\u7406\u4E2D \u9032\u884C\u4E2D \u4F5C\u696D\u4E2D \u5B9F\u884C\u4E2D \u4FEE\u6B63\u4E2D \u8ABF\u67FB\u4E2D \u78BA\u8A8D\u4E2D \u30EC\u30D3\u30E5\u30FC\u4E2D \u30C6\u30B9\u30C8\u4E2D \u62C5\u5F53 \u5272\u308A\u5F53\u3066\u6E08\u307F \u30A2\u30AF\u30C6\u30A3\u30D6
    \u627F\u8A8D\u6E08\u307F \u30B3\u30DF\u30C3\u30C8\u6E08\u307F \u958B\u767A\u5BFE\u8C61 \u958B\u767A\u7528\u306B\u9078\u629E\u6E08\u307F
    \uD655\uC778\uB428 \uC9C4\uD589 \uC9C4\uD589\uC911 \uCC98\uB9AC\uC911 \uC791\uC5C5\uC911 \uC218\uC815\uC911 \uAC80\uD1A0\uC911 \uB9AC\uBDF0\uC911 \uD14C\uC2A4\uD2B8\uC911 \uD560\uB2F9\uB428 \uD65C\uC131 \uC2B9\uC778\uB428 \uCEE4\uBC0B\uB428 \uAC1C\uBC1C\uD558\uAE30\uB85C\uC120\uD0DD\uB428 \uAC1C\uBC1C\uB300\uC0C1\uC73C\uB85C\uC120\uD0DD\uB428`,
  fixed: `${SURELY_FIXED} resolved done verified completed
    \u5BFE\u5FDC\u6E08\u307F \u5BFE\u5FDC\u6E08 \u51E6\u7406\u6E08\u307F \u51E6\u7406\u6E08 \u89E3\u6C7A \u89E3\u6C7A\u6E08\u307F \u89E3\u6C7A\u6E08 \u691C\u8A3C\u6E08\u307F \uD574\uACB0 \uD574\uACB0\uB428 \uD574\uACB0\uC644\uB8CC \uCC98\uB9AC\uB428 \uCC98\uB9AC\uC644\uB8CC \uAC80\uC99D\uB428`,
  closed: `${NOT_FIXED} \u30AF\u30ED\u30FC\u30BA \u30AF\u30ED\u30FC\u30BA\u6E08\u307F \u5B8C\u4E86 \u7D42\u4E86 \uB2EB\uD798 \uC885\uB8CC \uC885\uB8CC\uB428 \uC644\uB8CC \uC644\uB8CC\uB428`
};
var RESOLUTIONS = {
  fixed: `${SURELY_FIXED} done resolved implemented completed delivered verified fixedandverified
    workfinished acceptancetestspass codecompleteandunittestspass featurescomplete storiescomplete
    validationtestpassed completedanddoesnotrequirereviewtest currentrelease nextrelease errata
    \u5BFE\u5FDC\u6E08\u307F \u5BFE\u5FDC\u6E08 \u5B8C\u4E86 \u89E3\u6C7A \u89E3\u6C7A\u6E08\u307F \u4FEE\u6B63 \uC644\uB8CC \uC644\uB8CC\uB428 \uD574\uACB0 \uD574\uACB0\uB428 \uCC98\uB9AC\uB428 \uCC98\uB9AC\uC644\uB8CC \uC218\uC815`,
  closed: `${NOT_FIXED} incomplete inactive expired moved later remind deferred cut copiedtobacklog
    removedfromthebacklog informationprovided workaround pendingclosed autoclosed knownerror
    insufficientdata \u4E0D\u5B8C\u5168 \u5EF6\u671F \uBD88\uC644\uC804 \uBBF8\uC644\uB8CC \uC9C0\uC5F0\uB428`,
  none: "--- - unresolved \u672A\u89E3\u6C7A \u672A\u8A2D\u5B9A \uBBF8\uD574\uACB0 \uD574\uACB0\uB418\uC9C0\uC54A\uC74C"
};

// src/import/choices.ts
function meaningIn(table) {
  const lookUp = lookUpIn(table);
  return (text2) => lookUp(text2)[0]?.name;
}
var kindNamed = meaningIn(KINDS);
var statusNamed = meaningIn(STATUSES);
var resolutionNamed = meaningIn(RESOLUTIONS);
var saysNotFixed = meaningIn({ notFixed: NOT_FIXED });
var saysFixed = meaningIn({ fixed: SURELY_FIXED });
function splitStatus({ text: text2, column }) {
  const [, first = "", rest = ""] = new RegExp("^(\\p{L}+)\\P{L}(.+)$", "u").exec(text2) ?? [];
  if (!statusNamed(first) || !resolutionNamed(rest)) return void 0;
  return [
    { text: first, column },
    { text: rest, column }
  ];
}
var Choices = class {
  constructor(mapValue, onUnknown) {
    this.onUnknown = onUnknown;
    for (const text2 of mapValue) {
      const at = text2.lastIndexOf("=");
      const [word, value] = [plain(text2.slice(0, Math.max(at, 0))), plain(text2.slice(at + 1))];
      const kind = FEEDBACK_KINDS.find((name) => name === value);
      const status = FEEDBACK_STATUSES.find((name) => name === value);
      if (word && kind) this.#kinds.set(word, kind);
      else if (word && status) this.#statuses.set(word, status);
      else {
        const values = [...FEEDBACK_KINDS, ...FEEDBACK_STATUSES].join(", ");
        throw new InputError(
          `--map-value ${quote(text2)} must be WORD=VALUE. The values are: ${values}.`
        );
      }
    }
  }
  onUnknown;
  #kinds = /* @__PURE__ */ new Map();
  #statuses = /* @__PURE__ */ new Map();
  kindOf({ kind: cell, labels }) {
    const given = cell && this.#kindNamed(cell.text);
    if (given && given !== "either") return given;
    const labelled = (labels?.text.split(/[,;\n]/) ?? []).map(
      // As in "type: bug", "kind/feature" and "type::bug".
      (label) => this.#kindNamed(label) ?? this.#kindNamed(label.replace(/^\s*(type|kind|[tc])\W+/i, ""))
    );
    const kind = labelled.includes("feedback") && !labelled.includes("bug") ? "feedback" : "bug";
    if (cell && !given) this.onUnknown(cell, kind);
    return kind;
  }
  statusOf({ status: cell, resolution }) {
    if (!cell) {
      const outcome2 = resolution && this.#resolutionNamed(resolution.text);
      return outcome2 && outcome2 !== "none" ? outcome2 : "open";
    }
    const mapped = this.#mappedStatus(cell.text);
    const status = mapped ?? statusNamed(cell.text);
    if (!status) {
      const parts = splitStatus(cell);
      if (parts) return this.statusOf({ status: parts[0], resolution: parts[1] });
      this.onUnknown(cell, "open");
      return "open";
    }
    if (!resolution || UNRESOLVED_STATUSES.includes(status) || mapped === "closed") return status;
    const outcome = this.#resolutionNamed(resolution.text);
    if (outcome === "none") return status;
    if (outcome === "fixed" && !mapped && saysNotFixed(cell.text)) return "closed";
    if (outcome) return outcome;
    if (saysFixed(cell.text)) return status;
    this.onUnknown(resolution, "closed");
    return "closed";
  }
  #kindNamed(text2) {
    return this.#kinds.size > 0 && this.#kinds.get(plain(text2)) || kindNamed(text2);
  }
  #mappedStatus(text2) {
    return this.#statuses.size > 0 ? this.#statuses.get(plain(text2)) : void 0;
  }
  #resolutionNamed(text2) {
    return this.#mappedStatus(text2) ?? resolutionNamed(text2);
  }
};

// src/import/read-rows.ts
import { isUtf8 } from "node:buffer";

// src/import/json.ts
import { LRUCache } from "lru-cache";

// src/import/json-objects.ts
var TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"|["{}[\]]/g;
var LIST_KEY = /"(feedback|reports|bugs|issues|items|data|rows|records|results|responses|value)"\s*:\s*$/i;
function endOfObject(text2) {
  let depth = 0;
  for (const { 0: token, index } of text2.matchAll(TOKEN)) {
    if (token === '"') return void 0;
    if (token === "{" || token === "[") depth++;
    else if (token.length === 1 && --depth === 0) return index + 1;
  }
  return void 0;
}
function openingOf(start) {
  const list = /^\s*\[/.exec(start);
  if (list) return list[0];
  if (/^\s*\{/.test(start.slice(endOfObject(start) ?? start.length))) return "";
  let depth = 0;
  for (const { 0: token, index } of start.matchAll(TOKEN)) {
    if (token === '"') break;
    const before = start.slice(Math.max(0, index - 100), index);
    if (token === "[" && depth === 1 && LIST_KEY.test(before)) return start.slice(0, index + 1);
    if (token.length === 1) depth += token === "{" || token === "[" ? 1 : -1;
  }
  return "";
}
function closes(opening, rest) {
  if (opening === "") return rest === "";
  if (!rest.startsWith("]")) return false;
  try {
    JSON.parse(opening + rest);
    return openingOf(`{${rest.slice(1)}`) === "";
  } catch {
    return false;
  }
}
async function* jsonObjects(start, chunks) {
  const opening = openingOf(start);
  let [rest, line, toSkip] = ["", 1 + countLineEnds(opening), opening.length];
  const take = (length) => {
    const text2 = rest.slice(0, length);
    rest = rest.slice(length);
    line += countLineEnds(text2);
    return text2;
  };
  const skipGap = () => take(/^[\s,]*/.exec(rest)?.[0].length ?? 0);
  for await (const chunk of chunks) {
    rest += chunk.slice(toSkip);
    toSkip = Math.max(0, toSkip - chunk.length);
    while (!/^[\s,]*$/.test(rest) || rest.length > LONGEST_ROW) {
      skipGap();
      const end = rest.startsWith("{") ? endOfObject(rest) : void 0;
      if (end === void 0) break;
      yield { line, text: take(end) };
    }
    if (rest.length > LONGEST_ROW) break;
  }
  skipGap();
  if (rest.length <= LONGEST_ROW && closes(opening, rest)) return;
  throw badFile(`Line ${line}: ${whatIsWrong(rest)}`);
}
function whatIsWrong(rest) {
  if (rest === "") return "the JSON ends before its list does. Save or download the file again.";
  if (rest.startsWith("]"))
    return "the list is followed by more, or the file is cut short. Keep one whole list of reports.";
  if (rest.startsWith("/")) return "JSON cannot have comments. Remove this one.";
  return rest.startsWith("{") ? "this JSON object is never closed, or is longer than 1 MB. Check its brackets and quotation marks, and that the file is whole." : `${quote(rest)} is not a report. The file must be one JSON list of objects, or one object a line.`;
}

// src/import/json.ts
var STRING_OR_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.eE+-]*/g;
var MOST_KEYS = 1e3;
function parseObject(text2, rowNumber) {
  try {
    const object2 = JSON.parse(text2);
    if (!Object.values(object2).some((value) => typeof value === "number")) return object2;
    return JSON.parse(
      text2.replace(STRING_OR_NUMBER, (token, string) => string ?? `"${token}"`)
    );
  } catch {
    throw badFile(
      `${describeRow(rowNumber)} is not valid JSON. Look for a comment, a missing or trailing comma, or a line break or lone backslash inside quotation marks.`
    );
  }
}
function withFieldsLifted(object2) {
  if (!("fields" in object2) || !isRecord(object2.fields)) return object2;
  const { fields, ...outer } = object2;
  return { ...fields, ...outer };
}
async function* jsonRows(start, chunks, matcher) {
  const layouts = new LRUCache({ max: 256 });
  const keys = /* @__PURE__ */ new Set();
  let row = 0;
  for await (const { line, text: text2 } of jsonObjects(start, chunks)) {
    const rowNumber = { row: ++row, line };
    refusePastLastRow(rowNumber);
    const object2 = withFieldsLifted(parseObject(text2, rowNumber));
    const names = Object.keys(object2);
    if (names.length === 0) continue;
    const shape = JSON.stringify(names);
    let layout = layouts.get(shape);
    if (!layout) {
      for (const name of names) keys.add(name);
      if (keys.size > MOST_KEYS) {
        throw badFile(
          `The file has over ${MOST_KEYS} different keys. Give it one object a report.`
        );
      }
      layouts.set(shape, layout = matcher.layoutOf(names));
    }
    yield { ...rowNumber, layout, cells: Object.values(object2) };
  }
  if (keys.size > 0) matcher.refuseUnused([...keys]);
}

// src/import/main-text.ts
var ROWS_SAMPLED = 50;
var HEADER_WEIGHT = 5;
var isText = (cell) => typeof cell === "string" && new RegExp("\\p{L}{2}", "u").test(cell) && !/^\s*https?:\S+\s*$/.test(cell);
var isSentence = (cell) => cell.trim().split(/\s+/).length > 3 || /[\u3040-\u30ff\uac00-\ud7af]/.test(cell) && cell.length > 9;
function textColumns(sample, matcher) {
  const answers = /* @__PURE__ */ new Map();
  for (const { layout, cells } of sample) {
    for (const [index, name] of layout.names.entries()) {
      const cell = cells[index];
      if (!isText(cell) || layout.columns.some((column) => column.index === index)) continue;
      answers.set(name, (answers.get(name) ?? /* @__PURE__ */ new Set()).add(cell.trim()));
    }
  }
  const titled = sample.some(({ layout }) => hasField(layout, "title"));
  const scored = [...answers].flatMap(([name, distinct]) => {
    const cells = [...distinct];
    if (namesAPerson(name) || matcher.isMapped(name) || cells.some(isEmailAddress)) return [];
    const asksForText = fieldInPhrase(name) === "description";
    if (titled && (!asksForText || /comment|コメント/i.test(name))) return [];
    if (!asksForText && !cells.some(isSentence)) return [];
    return { name, score: cells.join("").length * (asksForText ? HEADER_WEIGHT : 1) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ name }) => name);
}
function mainTextColumns(sample, matcher) {
  let withoutText = sample;
  return textColumns(sample, matcher).filter((name) => {
    const before = withoutText.length;
    withoutText = withoutText.filter(
      ({ layout, cells }) => !isText(cells[layout.names.indexOf(name)])
    );
    return withoutText.length < before;
  });
}
function withDescription(layout, names) {
  if (hasField(layout, "description")) return layout;
  const added = names.map((name) => ({
    index: layout.names.indexOf(name),
    name: name.trim(),
    field: "description",
    by: "guess"
  })).filter(({ index }) => index >= 0);
  return { ...layout, columns: [...added, ...layout.columns] };
}
async function* withMainText(rows, matcher) {
  const sample = [];
  try {
    for (let next; sample.length < ROWS_SAMPLED && !(next = await rows.next()).done; ) {
      sample.push(next.value);
    }
    const described = sample.some(({ layout }) => hasField(layout, "description"));
    const names = described ? [] : mainTextColumns(sample, matcher);
    const layouts = /* @__PURE__ */ new WeakMap();
    for (const part of [sample, rows]) {
      if (names.length === 0) yield* part;
      else {
        for await (const row of part) {
          const layout = layouts.get(row.layout) ?? withDescription(row.layout, names);
          layouts.set(row.layout, layout);
          yield { ...row, layout };
        }
      }
    }
  } finally {
    await rows.return(void 0);
  }
}

// src/import/table.ts
import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { parse as parseText } from "csv-parse/sync";
var OPEN_QUOTE = 'has a quotation mark (") that is never closed. Close it, or put the cell in quotation marks and double those inside.';
var DELIMITERS = ["	", ",", ";", "|"];
var csvOptions = (delimiter) => ({
  delimiter,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true
});
function delimitedStarts(start) {
  const declared = /^"?sep=([^"\r\n])"?[\r\n]/i.exec(start)?.[1];
  const options = { to: ROWS_SEARCHED, skip_records_with_error: true };
  return (declared ? [declared] : DELIMITERS).map((delimiter) => ({
    delimiter,
    rows: parseText(start, { ...csvOptions(delimiter), ...options })
  }));
}
async function* records(text2, delimiter, width) {
  const options = { raw: true, skip_empty_lines: true, max_record_size: LONGEST_ROW };
  const parser = parse({ ...csvOptions(delimiter), ...options });
  parser.write(`0${delimiter.repeat(width - 1)}
`);
  pipeline(Readable.from(text2, { highWaterMark: 1 }), parser, () => void 0);
  let next = { row: 0, line: 0 };
  try {
    for await (const { record, raw } of parser) {
      const skipped = countLineEnds(/^\s*[\r\n](?=[^\r\n])/.exec(raw)?.[0] ?? "");
      const rowNumber = { row: next.row + skipped, line: next.line + skipped };
      next = { row: rowNumber.row + 1, line: next.line + countLineEnds(raw) };
      refusePastLastRow(rowNumber);
      if (record.some((cell) => swallowsRows(cell, raw))) {
        throw badFile(`${describeRow(rowNumber)} ${OPEN_QUOTE}`);
      }
      yield { ...rowNumber, cells: record };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines);
    const tooLong = error.code === "CSV_MAX_RECORD_SIZE" ? "is longer than 1 MB, or " : "";
    throw badFile(`Row ${row} ${tooLong}${OPEN_QUOTE}`);
  }
}
function swallowsRows(cell, raw) {
  if (!cell.startsWith('"') || !/[\r\n]/.test(cell)) return false;
  return !raw.includes(`"${cell.replaceAll('"', '""')}"`);
}
function tableRows(start, text2, matcher) {
  const header = findHeader(delimitedStarts(start), matcher);
  const width = header.layout.names.length;
  return rowsUnder(header, records(text2, header.delimiter, width));
}

// src/import/read-rows.ts
var JSON_START = /^\s*(\/[/*]|\{\s*["'}/]|\[\s*([[\]{"/]|$))/;
var START = 65536;
async function detectEncoding(head, matcher) {
  if (isUtf8(head.subarray(0, head.lastIndexOf("\n") + 1 || void 0))) return void 0;
  const { default: iconv } = await import("iconv-lite");
  const fitting = ["shift_jis", "euc-kr"].filter((encoding) => {
    const layout = lookForHeader(delimitedStarts(iconv.decode(head, encoding)), matcher)?.layout;
    return layout?.names.some(
      (name, index) => (
        // Every encoding gives the same English headers, so those prove nothing.
        !/[a-z\ufffd]/i.test(name) && /[^ -~]/.test(name) && (layout.columns.some((column) => column.index === index) || fieldInPhrase(name))
      )
    );
  });
  return fitting.length === 1 ? fitting[0] : void 0;
}
async function openRows(source, given, matcher, found) {
  const bytes = await peek(source(), START);
  const head = Buffer.concat(bytes.head);
  if (head.toString("hex", 0, 4) === ZIP_SIGNATURE) {
    const { workbookRows } = await import("./workbook-J246NLN6.js");
    const { sheet, rows } = await workbookRows(bytes.all, given.sheet, matcher);
    found.sheet = sheet;
    return rows;
  }
  if (given.sheet !== void 0) {
    throw new InputError("--sheet is for a workbook (.xlsx), and this file is none. Leave it out.");
  }
  if (given.encoding === void 0) found.encoding = await detectEncoding(head, matcher);
  const text2 = await peek(decode(bytes.all, given.encoding ?? found.encoding), START);
  const start = text2.head.join("");
  if (start.trim() === "") throw badFile("The file is empty. Save or download it again.");
  if (/^\s*```/.test(start)) throw badFile("The file starts with a code fence (```). Remove it.");
  return (JSON_START.test(start) ? jsonRows : tableRows)(start, text2.all, matcher);
}
async function readRows(source, given, matcher, found = {}) {
  return withMainText(await openRows(source, given, matcher, found), matcher);
}

// src/import/source-keys.ts
import { hash } from "node:crypto";
var A_KEY = /^(?=.*\d)#?([\p{L}\p{N}_./-]{1,64})$/u;
var TRACKER_KEY = /^([^:]*(?:key|キー|키)|identifier):[a-z]\w*-\d+$/;
function fingerprint(report) {
  const { title, description, stepsToReproduce, expectedResult, actualResult, deviceInfo } = report;
  const version = /^\d+([.,]\d+)?$/.test(report.appVersion) ? String(Number(report.appVersion.replace(",", "."))) : report.appVersion;
  const texts = [title, description, stepsToReproduce, expectedResult, actualResult, deviceInfo];
  const content = [...texts, version, report.createdAt?.slice(0, 16) ?? ""].join("\0");
  return hash("sha256", content.normalize("NFKC").replace(/\s+/g, ""), "buffer").toString(
    "base64url",
    0,
    16
  );
}
function numbering() {
  const counts = /* @__PURE__ */ new Map();
  return (content) => {
    const count = (counts.get(content) ?? 0) + 1;
    counts.set(content, count);
    return `import:${content}:${count}`;
  };
}
function keyOf(cell) {
  const value = cell && A_KEY.exec(cell.text)?.[1];
  return value && `${plain(cell.column).slice(0, 64)}:${value.toLowerCase()}`;
}
function trackerOf(key) {
  const column = TRACKER_KEY.exec(key)?.[1];
  return column && `tracker:${column}`;
}
function rowIdentities(source) {
  const [numbered, numberedEarlier] = [numbering(), numbering()];
  const contentByName = /* @__PURE__ */ new Map();
  return (row) => {
    const content = fingerprint(row.content);
    const { id } = row.report;
    const name = id ?? keyOf(row.key);
    const first = name && contentByName.get(name);
    if (first === content) return void 0;
    if (first && id) throw badFile(`An earlier row has the ID ${id} too. Remove one of them.`);
    if (name && !first) contentByName.set(name, content);
    const key = id || first ? void 0 : name;
    return {
      sourceKey: id ? `import:${id}` : numbered(content),
      earlierKey: row.earlierContent && numberedEarlier(fingerprint(row.earlierContent)),
      key,
      source: key && (source ? `named:${source}` : trackerOf(key))
    };
  };
}

// src/import/summary.ts
var PREVIEW = 3;
var MOST_UNKNOWN_WORDS = 100;
var Summary = class {
  rows = 0;
  /** Rows without text. */
  skipped = 0;
  /** Rows whose title is the first sentence of their text. */
  titlesMade = 0;
  /** Rows whose title was too long, and rows whose text goes on in notes. */
  shortened = { titles: 0, texts: 0 };
  format = {};
  /** The first few reports. */
  preview = [];
  #unknown = /* @__PURE__ */ new Map();
  #read = /* @__PURE__ */ new Map();
  #leftOut = /* @__PURE__ */ new Set();
  #unnamed = /* @__PURE__ */ new WeakMap();
  get columns() {
    return [...this.#read.values()];
  }
  get leftOut() {
    const read = new Set(this.columns.map(({ column }) => column));
    return [...this.#leftOut].filter((name) => !read.has(name));
  }
  /** The types, statuses and resolutions that we do not know, the most frequent first. */
  get unknownValues() {
    return [...this.#unknown.values()].sort((a, b) => b.count - a.count);
  }
  addUnknown({ column, text: text2 }, readAs) {
    const name = (word2) => `${column} ${readAs} ${word2}`;
    const listed = this.#unknown.size < MOST_UNKNOWN_WORDS || this.#unknown.has(name(text2));
    const word = listed ? shorten(text2, 60) : "\u2026";
    const entry = this.#unknown.get(name(word)) ?? { column, word, readAs, count: 0 };
    entry.count++;
    this.#unknown.set(name(word), entry);
  }
  add({ layout, cells }, checked) {
    for (const index of this.#unnamed.get(layout) ?? this.#addLayout(layout)) {
      const cell = cells[index];
      if (typeof cell === "string" && cell.trim()) this.#leftOut.add(`column ${index + 1}`);
    }
    if (!checked) {
      this.skipped++;
      return;
    }
    const { report, madeTitle, longTitle } = checked;
    if (this.preview.length < PREVIEW) this.preview.push(report);
    if (madeTitle) this.titlesMade++;
    if (longTitle) this.shortened.titles++;
    if (report.notes.length > 0) this.shortened.texts++;
    const id = layout.columns.find(({ field }) => field === "id");
    if (id && cells[id.index] && this.#read.delete(`${report.id ? "key" : "id"} ${id.name}`)) {
      this.#leftOut.add(id.name);
    }
  }
  /** Gives the columns without a name, which are worth naming only if they hold something. */
  #addLayout(layout) {
    for (const { name, field } of layout.columns) {
      this.#read.set(`${field} ${name}`, { column: name, field });
    }
    const used = new Set(layout.columns.map(({ index }) => index));
    const unnamed = [];
    for (const [index, name] of layout.names.entries()) {
      if (used.has(index)) continue;
      if (name.trim() === "") unnamed.push(index);
      else this.#leftOut.add(name.trim());
    }
    this.#unnamed.set(layout, unnamed);
    return unnamed;
  }
};

// src/import/reports.ts
var MOST_PROBLEMS = 10;
var BadRows = class extends Failure {
  /** To print before the message, which names a single problem itself. */
  problems;
  constructor(problems) {
    const count = `${problems.length}${problems.length < MOST_PROBLEMS ? "" : " or more"}`;
    const cause = problems.length > 1 ? `${count} rows have problems, as above.` : problems.join();
    super("invalid_input", `${cause} Nothing was imported.`);
    this.problems = problems.length > 1 ? problems : [];
  }
};
async function* datesIn(rows) {
  for await (const { layout, cells } of await rows) {
    for (const { field, index } of layout.columns) {
      const cell = cells[index];
      if (typeof cell === "string" && (field === "createdAt" || field === "updatedAt")) yield cell;
    }
  }
}
function dateRules({ dateOrder, timeZone }, rows) {
  const option = object({ "--date-order": _enum(DATE_ORDERS).optional() });
  let orders;
  return {
    order: parseInput(option, { "--date-order": dateOrder?.toLowerCase() })["--date-order"],
    orders: () => orders ??= ordersFitting(datesIn(rows())),
    zone: timeZone === void 0 ? void 0 : timeZoneNamed(timeZone)
  };
}
function refuseTextless({ rows, columns, leftOut }) {
  const textFields = ["title", ...TITLE_SOURCES];
  if (rows === 0 || columns.some(({ field }) => textFields.includes(field))) return;
  throw badFile(noTextAmong([...leftOut, ...columns.map(({ column }) => column)]));
}
function readReports(source, options, onRow) {
  const matcher = new ColumnMatcher(options.map ?? []);
  const summary = new Summary();
  const rows = () => readRows(source, options, matcher, summary.format);
  const choices = new Choices(options.mapValue ?? [], (cell, readAs) => {
    summary.addUnknown(cell, readAs);
  });
  const check = rowChecker(dateRules(options, rows), choices);
  async function* reports() {
    const identityOf = rowIdentities(options.source);
    const problems = [];
    for await (const row of await rows()) {
      summary.rows++;
      onRow?.(summary.rows);
      let checked, identity;
      try {
        checked = await check(row);
        identity = checked && identityOf(checked);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        problems.push(`${describeRow(row)}: ${error.message}`);
        if (error instanceof NeedsOption || problems.length === MOST_PROBLEMS)
          throw new BadRows(problems);
        continue;
      }
      summary.add(row, checked);
      const position = row.layout.ours ? -row.row : row.row;
      if (checked && identity && problems.length === 0)
        yield Object.assign(checked.report, identity, { position });
    }
    if (problems.length > 0) throw new BadRows(problems);
    refuseTextless(summary);
  }
  return { reports: reports(), summary };
}
export {
  BadRows,
  readReports
};
