import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  Failure,
  InputError,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/tracker/import/source.ts
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import iconv from "iconv-lite";

// src/tracker/import/problems.ts
var describeRow = ({ row, line }) => row === line ? `Row ${row}` : `Row ${row} (line ${line})`;
var quote = (text) => `"${oneLine(shorten(text, 60))}"`;
var badFile = (message) => new Failure("invalid_input", message);
var NeedsOption = class extends Failure {
  constructor(message) {
    super("invalid_input", message);
  }
};
var countLineEnds = (text) => text.match(/\r\n?|\n/g)?.length ?? 0;
var LONGEST_ROW = 1024 * 1024;
var MOST_ROWS = 1048576;
function refusePastLastRow({ row }) {
  if (row <= MOST_ROWS) return;
  throw badFile(`The file has over ${MOST_ROWS} rows, the limit of one import. Split it.`);
}
var leaveOutAdvice = (column) => `leave the column out with --map ${quote(`${column}=`)}`;
function listNames(names) {
  const named = names.filter((name) => name.trim() !== "");
  return named.slice(0, 30).map(quote).join(", ") + (named.length > 30 ? ", \u2026" : "");
}
var noTextAmong = (names) => `No column is known to hold the reports' text. Found: ${listNames(names) || "none"}. Name one "title" or "description" in a header row, or add --map "COLUMN=description".`;

// src/tracker/import/source.ts
var LARGEST_FILE_MB = 100;
var ENCODINGS = "shift_jis for Japanese, euc-kr for Korean, gb18030 or big5 for Chinese, windows-1252 for Western European";
var SPREADSHEET_ADVICE = 'Open it, save it as "CSV UTF-8" or .xlsx, and use that file.';
function cannotRead(path, error) {
  return badFile(`Cannot read ${path}: ${messageOf(error)}. Check the path.`);
}
async function* readBytes(path, input) {
  try {
    yield* path === "-" ? input.stdin : createReadStream(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}
function refuseLarge(bytes) {
  if (bytes <= LARGEST_FILE_MB * 1024 * 1024) return;
  throw badFile(
    `The file is larger than ${LARGEST_FILE_MB} MB, the limit of one import. Split it, and import each part.`
  );
}
async function openSource(path, input) {
  const stats = path === "-" ? void 0 : await stat(path).catch(() => void 0);
  if (stats?.isFile()) {
    refuseLarge(stats.size);
    return () => readBytes(path, input);
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of readBytes(path, input)) {
    refuseLarge(size += chunk.length);
    chunks.push(chunk);
  }
  return () => chunks;
}
async function peek(stream, length) {
  const rest = (async function* () {
    yield* stream;
  })();
  const head = [];
  for (let taken = 0; taken < length; ) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    taken += next.value.length;
  }
  async function* all() {
    try {
      yield* head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head, all: all() };
}
async function* decode(bytes, encoding, advice = `If it is text, name its encoding with --encoding (${ENCODINGS}). If it is a workbook (.xls): ${SPREADSHEET_ADVICE}`) {
  const unknown = `--encoding ${quote(encoding)} is not known. Use ${ENCODINGS}.`;
  const name = encoding.toUpperCase();
  if (!iconv.encodingExists(encoding)) throw new InputError(unknown);
  const decoder = iconv.getDecoder(encoding);
  const isUnicode = name.startsWith("UTF");
  const utf8 = /^UTF-?8$/.test(name) ? new TextDecoder("utf-8", { fatal: true }) : void 0;
  let [line, afterCr] = [1, false];
  function next(chunk) {
    const text = chunk ? decoder.write(chunk) : decoder.end() ?? "";
    let isValid = isUnicode || !text.includes("\uFFFD");
    try {
      utf8?.decode(chunk, { stream: chunk !== void 0 });
    } catch {
      isValid = false;
    }
    const sound = isValid ? text : text.slice(0, text.indexOf("\uFFFD"));
    line += countLineEnds(sound) - Number(afterCr && text.startsWith("\n"));
    afterCr = text.endsWith("\r");
    if (isValid) return text;
    throw badFile(`Line ${line} of the file is not valid ${name}. ${advice}`);
  }
  let half = "";
  for await (const chunk of bytes) {
    const text = half + next(chunk);
    half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    yield text.slice(0, text.length - half.length);
  }
  yield half + next();
}

// src/tracker/store/backup/export-tables.ts
var EXPORTED = {
  apps: { key: ["id"] },
  tokens: { key: ["id"] },
  oauthClient: { key: ["id"] },
  oauthRefreshToken: { key: ["id"] },
  oauthAccessToken: { key: ["id"] },
  feedback: { key: ["seq"] },
  notes: { key: ["seq"] },
  duplicates: { key: ["feedbackId"] },
  claims: { key: ["feedbackId", "claimId"] },
  importKeys: { key: ["feedbackId", "source", "key"] },
  changeRequests: { key: ["seq"] },
  changeRequestFeedback: { key: ["changeRequestId", "feedbackId"] },
  pullRequests: { key: ["appId", "repositoryId", "number"] },
  pullRequestRelations: { key: ["appId", "repositoryId", "number", "kind", "target"] },
  repositories: { key: ["appId", "repositoryId"] },
  commits: { key: ["appId", "repositoryId", "sha"] },
  comparisons: { key: ["appId", "repositoryId", "sha", "number"] },
  builds: { key: ["appId", "repositoryId", "id"] },
  screenshots: { key: ["seq"], large: true },
  statusLinks: { key: ["hash"] },
  testerReplies: { key: ["seq"] },
  questions: { key: ["seq"] },
  pushSubscriptions: { key: ["id"] },
  history: { key: ["appId", "position"] },
  bindings: { key: ["id"] },
  sweeps: { key: ["bindingId", "repositoryId"] },
  recentWork: { key: ["appId", "repositoryId", "number"] },
  webhooks: { key: ["id"] },
  webhookDeliveries: { key: ["seq"], omit: ["queued"] },
  schedules: { key: ["name"] }
};
var EXPORTED_TABLES = Object.keys(EXPORTED);
var noRows = () => Object.fromEntries(EXPORTED_TABLES.map((table) => [table, 0]));
var untyped = (db) => db;
function lastingRows(db, table) {
  const rows = untyped(db).selectFrom(table);
  if (table !== "tokens") return rows;
  return rows.where(
    "id",
    "not in",
    db.selectFrom("sessions").select("tokenId").where("ownsToken", "=", 1)
  );
}

export {
  describeRow,
  quote,
  badFile,
  NeedsOption,
  countLineEnds,
  LONGEST_ROW,
  refusePastLastRow,
  leaveOutAdvice,
  listNames,
  noTextAmong,
  SPREADSHEET_ADVICE,
  readBytes,
  openSource,
  peek,
  decode,
  EXPORTED,
  EXPORTED_TABLES,
  noRows,
  untyped,
  lastingRows
};
