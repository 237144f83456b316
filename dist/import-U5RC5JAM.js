import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LONGEST_ROW,
  NeedsOption,
  SPREADSHEET_ADVICE,
  badFile,
  countLineEnds,
  decode,
  describeRow,
  leaveOutAdvice,
  listNames,
  noTextAmong,
  openSource,
  peek,
  quote,
  refusePastLastRow,
  untyped
} from "./chunk-6COPFRWS.js";
import {
  asOnlyImport,
  inShortTransactions
} from "./chunk-LBCX7VIS.js";
import {
  DETECTED_BYTES,
  detectEncoding
} from "./chunk-MVUWKJ52.js";
import {
  table
} from "./chunk-MUHHPFC5.js";
import {
  BATCH,
  addHistory,
  addNotes,
  inBatches,
  isVisible,
  write
} from "./chunk-O3IQ42G4.js";
import "./chunk-QNH6O5IC.js";
import {
  POSTGRES_SCHEMA
} from "./chunk-KHI6NEEE.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  isSqlite
} from "./chunk-VPJMJ4M6.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";
import {
  LONGEST_TEXT,
  LONGEST_TITLE,
  addFeedbackInput
} from "./chunk-YJNHLCEU.js";
import {
  Parser
} from "./chunk-IAW2YIBJ.js";
import {
  BODY_FIELDS,
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  REPORT_FIELDS,
  UNRESOLVED_STATUSES
} from "./chunk-QJU52MXM.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  isRecord
} from "./chunk-PPBSJ2AL.js";
import {
  counted,
  shorten,
  unescapeFormula
} from "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import {
  text,
  uuid
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  array,
  object
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/run/import.ts
import { resolve } from "node:path";

// src/tracker/import/header-names.ts
function plain(text2) {
  const folded = text2.normalize("NFKC").toLowerCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded.trim();
}
function lookUpIn(table2) {
  const meanings = /* @__PURE__ */ new Map();
  for (const [name, others] of Object.entries(table2)) {
    for (const [rank, word] of [plain(name), ...others.match(/\S+/g) ?? []].entries()) {
      meanings.set(word, [...meanings.get(word) ?? [], { name, rank }]);
    }
  }
  return (text2) => meanings.get(text2) ?? meanings.get(plain(text2)) ?? [];
}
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
var fieldOf = (match2) => TOPICS.find((_, index) => match2[index + 1] !== void 0)?.[0];
function fieldInPhrase(header) {
  if (header.length > 300) return void 0;
  const text2 = header.normalize("NFKC").replace(/(?<=[a-z]{2})(?=[A-Z])|_/g, " ").toLowerCase();
  if (ANOTHER_THING.test(text2.replaceAll("android", "os"))) return void 0;
  const named2 = PHRASES.find(([, phrase]) => phrase.test(text2));
  if (named2) return named2[0];
  const topics = [...text2.matchAll(TOPIC)];
  const isEnglishSentence = /^[ -~]+$/.test(text2) && text2.split(" ").length > 3;
  const subject = topics.find(({ index }) => ASKED_FOR.test(text2.slice(0, index))) ?? topics.at(isEnglishSentence ? 0 : -1);
  return subject && fieldOf(subject);
}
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

// src/tracker/import/cells.ts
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

// src/tracker/import/date-spelling.ts
var DATE_ORDERS = ["dmy", "mdy", "ymd"];
var MINUTE = 6e4;
var DAY = 24 * 60 * MINUTE;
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
function readDays(text2) {
  const monthName = MONTH.exec(text2)?.[0];
  const numbers = text2.replace(MONTH, " ").replace(/(?<=\d)(st|nd|rd|th)\b/, "");
  if (/[^\d\s,./\-年月日년월일]/.test(numbers)) return [];
  const [a = "", b = "", c = "", ...more] = numbers.match(/\d+/g) ?? [];
  if (monthName) {
    const month = MONTHS.indexOf(monthName.slice(0, 3)) + 1;
    const [year, day] = a.length === 4 ? [a, b] : [b, a];
    return c ? [] : startOfDay(year, month, Number(day)).map((start) => ({ start }));
  }
  if (more.length > 0) return [];
  const ymd = startOfDay(a, Number(b), Number(c));
  if (a.length === 4 || /[年년]/.test(text2)) return ymd.map((start) => ({ start }));
  const dmy = startOfDay(c, Number(b), Number(a));
  const mdy = startOfDay(c, Number(a), Number(b));
  return DATE_ORDERS.flatMap(
    (order) => ({ dmy, mdy, ymd })[order].map((start) => ({ start, order }))
  );
}
function readTime(match2) {
  const [, before, hours, minutes, seconds = 0, fraction = "", after] = match2;
  const half = before ?? after;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return;
  const hour = half ? Number(hours) % 12 + (/p|後|후/.test(half) ? 12 : 0) : Number(hours);
  const milliseconds = Number(seconds) * 1e3 + Number(fraction.padEnd(3, "0").slice(0, 3));
  return (hour * 60 + Number(minutes)) * MINUTE + milliseconds;
}
function readNumber(text2) {
  const split = (time) => ({ days: [{ start: time - time % DAY }], time: time % DAY });
  const milliseconds = /^(?:\/date\()?(\d{13})(?:(?:[+-]\d{4})?\)\/)?$/.exec(text2)?.[1];
  if (milliseconds) return { ...split(Number(milliseconds)), zone: "z" };
  if (/^1\d{9}(\.\d+)?$/.test(text2))
    return { ...split(Math.round(Number(text2) * 1e3)), zone: "z" };
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text2)) return void 0;
  const days = Number(text2.replace(",", ".")) - UNIX_EPOCH_AS_SERIAL;
  const spelling = split(Math.round(days * DAY / 1e3) * 1e3);
  return Number.isInteger(days) ? { days: spelling.days } : spelling;
}
function readSpelling(value) {
  if (value.length > 100) return { days: [] };
  const lower = value.normalize("NFKC").toLowerCase().trim();
  const number = readNumber(lower);
  if (number) return number;
  const text2 = lower.replace(WEEKDAY, " ").replace(/(?<=\d\/)(\d\d?)[月월](?=\/)/, (all, n) => MONTHS[Number(n) - 1] ?? all).replace(/^(\d{4})(\d\d)(\d\d)(?=t|$)/, "$1-$2-$3").replace(/t(\d\d)(\d\d)(\d\d)/, "t$1:$2:$3").replace(
    /(\d+)[時시] ?(\d+)[分분](?: ?(\d+)[秒초])?/,
    (_, h, m, s) => [h, m, s ?? "0"].join(":")
  ).replace(/\s+/g, " ").trim();
  const match2 = TIME.exec(text2);
  if (!match2) return { days: readDays(text2) };
  const time = readTime(match2);
  const days = time === void 0 ? [] : readDays(text2.slice(0, match2.index));
  return { days, time, zone: match2[7]?.replace(" ", "") };
}
function readClock(value) {
  if (/^0?[.,]\d+$/.test(value)) {
    return { time: Math.round(Number(value.replace(",", ".")) * DAY / 1e3) * 1e3 };
  }
  const withMinutes = value.replace(/^(\d\d?)(?= ?[ap]\.?m)/i, "$1:00").replace(/^(\d\d?)[.h](\d\d)$/, "$1:$2").replace(/(?<=(?:午前|午後|오전|오후) ?\d\d?)[時시]$/, ":00");
  const { time, zone } = readSpelling(`2000-01-01 ${withMinutes}`);
  return { time, zone };
}
var HOURS_AHEAD = new Map(
  Object.entries({ z: 0, utc: 0, gmt: 0, jst: 9, kst: 9, cet: 1, cest: 2 }).concat(
    Object.entries({ est: -5, edt: -4, mst: -7, mdt: -6, pst: -8, pdt: -7 })
  )
);
function fixedOffset(text2) {
  const match2 = /^(?:utc|gmt)?([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?$/i.exec(text2);
  if (match2) {
    const [, sign, hours2, minutes = 0] = match2;
    return (sign === "-" ? -1 : 1) * (Number(hours2) * 60 + Number(minutes)) * MINUTE;
  }
  const hours = HOURS_AHEAD.get(text2.toLowerCase());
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

// src/tracker/import/dates.ts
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

// src/tracker/import/check.ts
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
  const [now2, basic] = [columns, basicColumns].map(
    (all) => all.filter(({ field }) => CONTENT.has(field))
  );
  const shape = (some) => some.map(({ field, index }) => field + String(index)).join();
  if (basic.some(({ field }) => field === "title"))
    return shape(now2) === shape(basic) ? void 0 : basic;
  const main = now2.find(({ field }) => field === "title" || field === "description");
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

// src/tracker/import/choices.ts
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
function meaningIn(table2) {
  const lookUp = lookUpIn(table2);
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

// src/tracker/import/columns.ts
var AFTER_EVERY_NAME = 1e3;
var [byName, byBasicName] = [lookUpIn(HEADERS), lookUpIn(BASIC_HEADERS)];
var sameName = (a, b) => plain(a) === plain(b);
var withoutRemark = (name) => name.replace(/[(（[【][^()（）[\]【】]*[)）\]】]/g, "");
var unwrapped = (name) => /^(?:custom field|カスタム ?フィールド|사용자 ?(?:정의|지정) ?필드) ?\((.*)\)$/i.exec(
  name
)?.[1] ?? name.replace(/^(System|Microsoft\.VSTS\.\w+)\./, "");
var namesAPerson = (name) => isPersonal(name) || isPersonal(withoutRemark(name));
function parseMapping(text2) {
  const at = text2.lastIndexOf("=");
  const [column, target] = [text2.slice(0, Math.max(at, 0)), text2.slice(at + 1).trim()];
  const field = FIELDS.find((name) => sameName(name, target));
  if (column.trim() === "" || target !== "" && !field) {
    throw new InputError(
      `--map ${quote(text2)} must be COLUMN=FIELD, or COLUMN= to leave a column out. The fields are: ${FIELDS.join(", ")}.`
    );
  }
  if (field && namesAPerson(column)) {
    throw new InputError(
      `--map ${quote(text2)}: names and email addresses are never stored. If that column holds neither, rename it in the file.`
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

// src/tracker/import/json.ts
import { LRUCache } from "lru-cache";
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

// src/tracker/import/main-text.ts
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

// src/tracker/import/table.ts
import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { parse as parseText } from "csv-parse/sync";

// src/tracker/import/header.ts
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
async function* rowsUnder({ layout, row: headerRow }, records2) {
  const isHeader = (cells) => layout.names.every((name, index) => name.trim() === (cells[index] ?? "").trim());
  for await (const { row, line, cells } of records2) {
    if (row <= headerRow || cells.every(isBlank) || isHeader(cells)) continue;
    yield { row, line, layout, cells: layout.ours ? cells.map(unescapeFormula) : cells };
  }
}

// src/tracker/import/table.ts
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
async function* records(text2, delimiter, width2) {
  const options = { raw: true, skip_empty_lines: true, max_record_size: LONGEST_ROW };
  const parser = parse({ ...csvOptions(delimiter), ...options });
  parser.write(`0${delimiter.repeat(width2 - 1)}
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
  const width2 = header.layout.names.length;
  return rowsUnder(header, records(text2, header.delimiter, width2));
}

// src/tracker/import/workbook.ts
import { Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
function dateText(date) {
  const seconds = Math.round(date.getTime() / 1e3);
  if (!(Math.abs(seconds) < 1e12)) return "########";
  const [day = "", time = ""] = new Date(seconds * 1e3).toISOString().slice(0, -5).split("T");
  if (day < "1905") return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}
function cellText(cell) {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}
var startOf = ({ data }) => [
  { delimiter: "", rows: data.slice(0, ROWS_SEARCHED).map((cells) => cells.map(cellText)) }
];
function chooseSheet(sheets, wanted, matcher) {
  if (wanted === void 0) {
    const fields = sheets.map((sheet) => lookForHeader(startOf(sheet), matcher)?.fields ?? -1);
    const having = (least) => sheets[fields.findIndex((count) => count >= least)];
    return having(2) ?? having(1) ?? having(0) ?? sheets[0];
  }
  const chosen = sheets.find(({ sheet }) => sheet === wanted) ?? sheets.find(({ sheet }) => plain(sheet) === plain(wanted)) ?? sheets[Number(wanted) - 1];
  if (chosen) return chosen;
  throw new InputError(
    `--sheet ${quote(wanted)} is not in the workbook. It has: ${listNames(sheets.map(({ sheet }) => sheet))}.`
  );
}
function* numbered({ data }) {
  for (const [index, cells] of data.entries()) {
    const rowNumber = { row: index + 1, line: index + 1 };
    refusePastLastRow(rowNumber);
    yield { ...rowNumber, cells: cells.map(cellText) };
  }
}
async function workbookRows(bytes, wanted, matcher) {
  const archive = await unpackedWorkbook(bytes);
  const sheets = await readXlsxFile(archive, { trim: false }).catch(() => []);
  const chosen = sheets.length > 0 && chooseSheet(sheets, wanted, matcher);
  if (!chosen) throw notAWorkbook();
  const rows = rowsUnder(findHeader(startOf(chosen), matcher), numbered(chosen));
  return { sheet: chosen.sheet, rows };
}
var LARGEST_UNPACKED_MB = 200;
var MOST_PARTS = 1e4;
var MOST_CELLS = 5e7;
var CELLS_PER_EMPTY_ROW = 10;
var STEP = 16 * 1024;
var notAWorkbook = () => badFile(
  `The file is a damaged .xlsx, another kind of workbook (.ods, .numbers) or a ZIP archive. ${SPREADSHEET_ADVICE}`
);
var tooLarge = (what) => badFile(
  `The workbook ${what}, the limit of one import. Save the sheet as "CSV UTF-8", and use that file.`
);
function refusePastLimit(bytes, parts) {
  if (bytes > LARGEST_UNPACKED_MB * 1024 * 1024)
    throw tooLarge(`unpacks to more than ${LARGEST_UNPACKED_MB} MB`);
  if (parts > MOST_PARTS) throw tooLarge(`has more than ${MOST_PARTS} parts`);
}
function cellsSpanned(xml) {
  let [lastRow, cell, rows, columns] = [0, "", 0, 0];
  const onopentag = (tag, { r = "" }) => {
    const name = tag.slice(tag.indexOf(":") + 1);
    if (name === "row") lastRow = Math.max(lastRow + 1, Number(r) || 0);
    if (name === "c") cell = r;
    if (name !== "v" && name !== "is") return;
    const [, letters = "", row] = /^(\D*)(.*)/s.exec(cell) ?? [];
    const column = Array.from(letters).reduce((sum, a) => sum * 26 + a.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, lastRow, Number(row) || 0);
    columns = Math.max(columns, column);
  };
  const parser = new Parser({ onopentag }, { xmlMode: true });
  for (const chunk of xml) parser.write(Buffer.from(chunk).toString("latin1"));
  return rows * columns + Math.max(rows, lastRow) * CELLS_PER_EMPTY_ROW;
}
async function xmlParts(bytes) {
  const parts = /* @__PURE__ */ new Map();
  let [declared, unpacked, count] = [0, 0, 0];
  const archive = new Unzip((file) => {
    const wanted = /\.xml(\.rels)?$/.test(file.name);
    refusePastLimit(declared += wanted ? file.originalSize ?? 0 : 0, ++count);
    if (!wanted) return;
    const chunks = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      refusePastLimit(unpacked += chunk.length, count);
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += STEP) archive.push(chunk.subarray(at, at + STEP));
  }
  archive.push(new Uint8Array(), true);
  return parts;
}
async function unpackedWorkbook(bytes) {
  const chunked = await xmlParts(bytes).catch((error) => {
    throw error instanceof Failure ? error : notAWorkbook();
  });
  if ([...chunked.values()].reduce((sum, xml) => sum + cellsSpanned(xml), 0) > MOST_CELLS) {
    throw tooLarge(`spans more than ${MOST_CELLS} cells`);
  }
  const parts = [...chunked].map(([name, xml]) => [name, Buffer.concat(xml.splice(0))]);
  const { buffer, byteOffset, length } = zipSync(Object.fromEntries(parts), { level: 0 });
  return Buffer.from(buffer, byteOffset, length);
}

// src/tracker/import/read-rows.ts
var JSON_START = /^\s*(\/[/*]|\{\s*["'}/]|\[\s*([[\]{"/]|$))/;
var ZIP_SIGNATURE = "504b0304";
var START = 65536;
async function openRows(source, given, matcher, found) {
  const bytes = await peek(source(), DETECTED_BYTES);
  const head = Buffer.concat(bytes.head);
  if (head.toString("hex", 0, 4) === ZIP_SIGNATURE) {
    const { sheet, rows } = await workbookRows(bytes.all, given.sheet, matcher);
    found.sheet = sheet;
    return rows;
  }
  if (given.sheet !== void 0) {
    throw new InputError("--sheet is for a workbook (.xlsx), and this file is none. Leave it out.");
  }
  found.encoding = given.encoding ?? detectEncoding(head);
  const text2 = await peek(decode(bytes.all, found.encoding), START);
  const start = text2.head.join("");
  if (start.trim() === "") throw badFile("The file is empty. Save or download it again.");
  if (/^\s*```/.test(start)) throw badFile("The file starts with a code fence (```). Remove it.");
  return (JSON_START.test(start) ? jsonRows : tableRows)(start, text2.all, matcher);
}
async function readRows(source, given, matcher, found = {}) {
  return withMainText(await openRows(source, given, matcher, found), matcher);
}

// src/tracker/import/source-keys.ts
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
  const [numbered2, numberedEarlier] = [numbering(), numbering()];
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
      sourceKey: id ? `import:${id}` : numbered2(content),
      earlierKey: row.earlierContent && numberedEarlier(fingerprint(row.earlierContent)),
      key,
      source: key && (source ? `named:${source}` : trackerOf(key))
    };
  };
}

// src/tracker/import/summary.ts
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
    const listed2 = this.#unknown.size < MOST_UNKNOWN_WORDS || this.#unknown.has(name(text2));
    const word = listed2 ? shorten(text2, 60) : "\u2026";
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

// src/tracker/import/reports.ts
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

// src/tracker/store/import/known-rows.ts
import { hash as hash2, randomUUID as randomUUID2 } from "node:crypto";

// src/tracker/store/import/staging.ts
import { randomUUID } from "node:crypto";
var COLUMNS = [
  ...REPORT_FIELDS,
  "sourceKey",
  "earlierKey",
  "key",
  "source",
  "spareId",
  "minute",
  "notes"
];
function withStaging({ db }, appId, task) {
  const columns = sql.join(COLUMNS.map((name) => sql`${sql.id(name)} text`));
  const table2 = (name) => sql.id(isSqlite(db) ? "main" : POSTGRES_SCHEMA, name);
  return db.connection().execute(async (db2) => {
    await sql`create temporary table staged (position integer primary key, ${columns})`.execute(db2);
    await sql`create temporary table matched (position integer primary key, "feedbackId" text unique)`.execute(
      db2
    );
    try {
      return await task({ db: db2, appId, table: table2 });
    } finally {
      await sql`drop table staged`.execute(db2);
      await sql`drop table matched`.execute(db2);
    }
  });
}
async function stage({ db }, reports) {
  const time = now();
  for await (const batch of inBatches(reports)) {
    const rows = batch.map((report) => ({
      ...report,
      id: report.id ?? randomUUID(),
      spareId: report.id && randomUUID(),
      minute: report.createdAt?.slice(0, 16),
      createdAt: report.createdAt ?? report.updatedAt ?? time,
      updatedAt: report.updatedAt ?? report.createdAt ?? time,
      notes: report.notes.length > 0 ? JSON.stringify(report.notes) : void 0
    }));
    await untyped(db.withoutPlugins()).insertInto("staged").values(rows).execute();
  }
  if (!isSqlite(db)) await sql`analyze staged`.execute(db);
}
var isFresh = sql`not exists (select 1 from matched where matched.position = staged.position)`;

// src/tracker/store/import/known-rows.ts
var sameTitle = sql`feedback.title = s.title`;
var notAtAnotherTime = sql`(s.minute is null or s.minute = substr(feedback."createdAt", 1, 16))`;
var sameTimeAndText = sql`(s.minute is not null and s.description <> '' and s.description = feedback.description)`;
var inApp = ({ appId }) => sql`feedback."appId" = ${appId} and ${isVisible}`;
var joinedByKey = (staging) => sql`
  staged s cross join ${staging.table("importKeys")} k cross join ${staging.table("feedback")}
  where k.key = s.key and feedback.id = k."feedbackId" and ${inApp(staging)}`;
async function sourceOfFile(staging, path) {
  const prefix = `file:${hash2("sha256", path ?? randomUUID2(), "base64url").slice(0, 11)}:`;
  const { rows } = await sql`
    select k.source, count(distinct s.position) as shared, count(distinct
      case when ${notAtAnotherTime} and (${sameTitle} or ${sameTimeAndText}) then s.position end) as same
    from ${joinedByKey(staging)} and s.source is null and k.source like 'file:%'
    group by k.source order by same desc, k.source`.execute(staging.db);
  const earlier = rows.find(
    ({ source, shared, same }) => 2 * same + Number(source.startsWith(prefix)) >= shared
  );
  return earlier?.source ?? prefix + randomUUID2().slice(0, 8);
}
async function match(staging, fileSource) {
  const pair = async (rows) => {
    const { numAffectedRows } = await sql`
      insert into matched select s.position, feedback.id from ${rows}
      on conflict do nothing`.execute(staging.db);
    return Number(numAffectedRows);
  };
  const by = (stored, staged) => sql`
    staged s cross join ${staging.table("feedback")}
    where feedback.${sql.id(stored)} = s.${sql.id(staged)} and ${inApp(staging)}`;
  const byKey = sql`${joinedByKey(staging)} and k.source = coalesce(s.source, ${fileSource})`;
  const underNoOtherKey = sql`(s.source is null or not exists (
    select 1 from ${staging.table("importKeys")} k
    where k."feedbackId" = feedback.id and k.source = s.source and k.key <> s.key))`;
  await pair(sql`${by("id", "id")} and s."spareId" is not null`);
  await pair(sql`${byKey} and ${sameTitle} and (s.source is not null or ${notAtAnotherTime})`);
  await pair(sql`${by("sourceKey", "sourceKey")} and ${underNoOtherKey}`);
  await pair(sql`${by("sourceKey", "earlierKey")} and ${underNoOtherKey}`);
  return pair(sql`${byKey} and ${notAtAnotherTime}`);
}
async function dropKnownRows(staging, path) {
  const { db, appId } = staging;
  const fileSource = await sourceOfFile(staging, path);
  const retitled = await match(staging, fileSource);
  await sql`
    delete from staged where exists (
      select 1 from matched m where m.position = staged.position and (staged.key is null or exists (
        select 1 from ${staging.table("importKeys")} k
        where k."feedbackId" = m."feedbackId" and k.key = staged.key
          and k.source = coalesce(staged.source, ${fileSource}))))`.execute(db);
  const stored = (column) => sql`
    select 1 from ${staging.table("feedback")}
    where feedback.${sql.id(column)} = staged.${sql.id(column)} and ${isVisible}`;
  const wordsAreStored = sql`exists (${stored("sourceKey")} and feedback."appId" = ${appId})`;
  await sql`delete from staged where key is null and ${wordsAreStored}`.execute(db);
  await sql`update staged set "sourceKey" = null where key is not null and ${wordsAreStored}`.execute(
    db
  );
  await sql`update staged set id = "spareId" where "spareId" is not null and exists (${stored("id")})`.execute(
    db
  );
  const { rows } = await sql`select count(*) as fresh from staged where ${isFresh}`.execute(db);
  return { fileSource, fresh: rows[0]?.fresh ?? 0, retitled };
}

// src/tracker/store/import/import-feedback.ts
var COPIED = sql.join([...REPORT_FIELDS, "sourceKey"].map((name) => sql.id(name)));
async function stagedPositions({ db }, only) {
  const { rows } = await sql`
    select min(position) as first, max(position) as last from staged
    where ${only ? isFresh : sql`true`}`.execute(db);
  return rows[0]?.first === null ? void 0 : rows[0];
}
async function copyRows(staging, { first, last }, { fileSource, seqOffset }) {
  const { db, appId } = staging;
  const inRange = sql`staged.position between ${first} and ${last}`;
  const [seq, seqValue] = seqOffset === void 0 ? [sql``, sql``] : [sql`, seq`, sql`, position + ${seqOffset}`];
  const { numAffectedRows } = await sql`
    insert into ${staging.table("feedback")} (${COPIED}, "appId" ${seq})
    select ${COPIED}, ${appId} ${seqValue} from staged
    where ${inRange} and ${isFresh} order by position`.execute(db);
  await sql`
    insert into ${staging.table("importKeys")} ("feedbackId", source, key)
    select coalesce(matched."feedbackId", id), coalesce(source, ${fileSource}), key
    from staged left join matched on matched.position = staged.position
    where ${inRange} and key is not null`.execute(db);
  const { rows } = await sql`
    select id, "createdAt", notes from staged
    where ${inRange} and notes is not null and ${isFresh} order by position`.execute(db);
  for (const { id: feedbackId, createdAt, notes } of rows) {
    const texts = JSON.parse(notes);
    await addNotes(
      db,
      texts.map((text2) => ({ feedbackId, author: "import", text: text2, createdAt }))
    );
  }
  return Number(numAffectedRows);
}
var POSTGRES_LOCK = 7162534915;
function copier(staging, all, remaining, { onStored }) {
  let [first, stored] = [all.first, 0];
  return async (db, seqOffset) => {
    const positions = { first, last: first + BATCH - 1 };
    stored += await copyRows({ ...staging, db }, positions, { ...remaining, seqOffset });
    onStored?.(stored, remaining.fresh);
    return (first += BATCH) <= all.last;
  };
}
async function addSummary(db, appId, count) {
  if (count === 0) return;
  await write(
    { db, appId, actor: "local" },
    (writing) => addHistory(writing, [{ action: "feedback.imported", recordId: null, details: { count } }])
  );
}
function storeInPostgres(staging, settings) {
  return staging.db.transaction().execute(async (tx) => {
    const inside = { ...staging, db: tx };
    await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    const remaining = await dropKnownRows(inside, settings.path);
    const all = await stagedPositions(inside);
    const copyNext = all && copier(inside, all, remaining, settings);
    while (await copyNext?.(tx)) ;
    await addSummary(tx, staging.appId, remaining.fresh);
    return remaining;
  });
}
async function reserve(staging, remaining) {
  const fresh = await stagedPositions(staging, "fresh");
  if (!fresh) return void 0;
  return staging.db.transaction().execute(async (tx) => {
    const { highest } = await tx.selectFrom("feedback").select((eb) => eb.fn.max("seq").as("highest")).executeTakeFirstOrThrow();
    const seqOffset = (highest ?? 0) + 1 - fresh.first;
    const range = { firstSeq: fresh.first + seqOffset, lastSeq: fresh.last + seqOffset };
    await tx.insertInto("pendingImport").values(range).execute();
    const lastRow = { first: fresh.last, last: fresh.last };
    await copyRows({ ...staging, db: tx }, lastRow, { ...remaining, seqOffset });
    await sql`delete from staged where position = ${fresh.last}`.execute(tx);
    return seqOffset;
  });
}
function storeInSqlite(staging, settings) {
  const { db, appId } = staging;
  return asOnlyImport(db, async () => {
    const remaining = await dropKnownRows(staging, settings.path);
    const seqOffset = await reserve(staging, remaining);
    const all = await stagedPositions(staging);
    const copyNext = all && copier(staging, all, remaining, settings);
    if (copyNext) await inShortTransactions(db, (tx) => copyNext(tx, seqOffset));
    await db.transaction().execute(async (tx) => {
      await tx.deleteFrom("pendingImport").execute();
      await addSummary(tx, appId, remaining.fresh);
    });
    return remaining;
  });
}
function importFeedback(store, appId, reports, settings) {
  return withStaging(store, appId, async (staging) => {
    await stage(staging, reports);
    const storeRows = isSqlite(store.db) ? storeInSqlite : storeInPostgres;
    const { fresh, retitled } = await (settings.dryRun ? dropKnownRows(staging, settings.path) : storeRows(staging, settings));
    return { imported: fresh, retitled };
  });
}

// src/apps/cli/run/import.ts
async function importFile(file, options, withRecords, terminal) {
  const dryRun = options.dryRun ?? false;
  const progress = importProgress(terminal.stderr);
  const { reports, summary } = readReports(
    await openSource(file, terminal),
    options,
    progress.checked
  );
  const path = file === "-" ? void 0 : resolve(file);
  const outcome = await withRecords((_tracker, store, app) => {
    if (app.follows)
      throw new InputError(
        "Reports cannot be imported into a remote tracker or its copy. Name one of your own apps with --app, or unset the tracker."
      );
    return importFeedback(store, app.id, reports, { dryRun, path, onStored: progress.stored });
  }).finally(progress.end).catch((error) => {
    if (error instanceof BadRows) terminal.warn(...error.problems);
    throw error;
  });
  const { data, lines } = describeImport(summary, { dryRun, ...outcome });
  terminal.print(options, data, lines);
}
function importProgress(stream) {
  const step = stream.isTTY ? 1e3 : 1e4;
  const CLEAR_LINE = "\r\x1B[K";
  let [shown, storedSteps] = [false, 0];
  const show = (text2) => {
    shown = true;
    stream.write(stream.isTTY ? CLEAR_LINE + text2 : `${text2}
`);
  };
  return {
    checked: (rows) => {
      if (rows % step === 0) show(`Checked ${rows} rows\u2026`);
    },
    stored: (reports, total) => {
      if (reports < (storedSteps + 1) * step) return;
      storedSteps++;
      show(`Stored ${storedSteps * step} of ${total} reports\u2026`);
    },
    end: () => {
      if (shown && stream.isTTY) stream.write(CLEAR_LINE);
    }
  };
}
var listed = (label, items, advice = "") => items.length > 0 && `${label}: ${items.join(", ")}.${advice}`;
function howItWasRead(summary) {
  const { format, columns, leftOut, unknownValues, titlesMade, shortened, skipped } = summary;
  const description = columns.find(({ field }) => field === "description")?.column;
  return [
    format.sheet !== void 0 && `Sheet: "${format.sheet}".`,
    format.encoding !== void 0 && `Encoding: ${format.encoding}.`,
    listed(
      "Read",
      columns.map(({ column, field }) => column === field ? field : `"${column}" as ${field}`)
    ),
    listed(
      "Left out",
      leftOut.map((name) => `"${name}"`)
    ),
    listed(
      "Not known",
      unknownValues.map(
        ({ word, column, readAs, count }) => `"${word}" in "${column}" as ${readAs} (${count})`
      ),
      ' Choose otherwise with --map-value "WORD=VALUE".'
    ),
    titlesMade > 0 && `Made ${counted(titlesMade, "title")} from the first sentence of ${description ? `"${description}"` : "the text"}.`,
    shortened.titles > 0 && `Shortened ${counted(shortened.titles, "title")}. The whole title starts the description.`,
    shortened.texts > 0 && `Shortened the text of ${counted(shortened.texts, "report")}. The rest is in the report's notes.`,
    skipped > 0 && `Skipped ${counted(skipped, "row")} with no text.`
  ].filter((line) => line !== false);
}
function preview(summary) {
  const rows = summary.preview.map((r) => [r.createdAt ?? "now", r.kind, r.status, r.title]);
  return rows.length > 0 ? table(["CREATED", "KIND", "STATUS", "TITLE"], rows, "") : [];
}
function describeImport(summary, { dryRun, imported, retitled }) {
  const { rows, skipped, columns, leftOut, unknownValues, titlesMade, shortened, format } = summary;
  const duplicates = rows - skipped - imported;
  const counts = { dryRun, rows, imported, duplicates, retitled, skipped, titlesMade, shortened };
  return {
    data: { ...counts, columns, leftOut, unknownValues, ...format },
    lines: [
      ...howItWasRead(summary),
      ...dryRun ? preview(summary) : [],
      `${dryRun ? "Would import" : "Imported"} ${counted(imported, "report")}` + (duplicates > 0 ? `; ${duplicates} already there` : "") + (retitled > 0 ? ` (${retitled} with the same key and another title).` : ".") + (rows === 0 ? " The file has no rows." : "")
    ]
  };
}
export {
  importFile
};
