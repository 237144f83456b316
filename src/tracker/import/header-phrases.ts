// Headers that are a question or a phrase, as in forms: "Which phone do you use?", "사용 중인 기기".
import type { Field } from "./header-names.js";

const SYSTEM =
  "\\b(?:os|ios|android|windows|macos|browser)(?![a-z])|operating system|ブラウザー?|브라우저|운영 ?체제|안드로이드";
const VERSION = "\\bversion\\b|\\bbuild\\b|バージョン|ビルド|버전|빌드";
const DEVICE = `(?:${SYSTEM})[ の]?(?:${VERSION})?|\\bdevice\\b|\\bphone model|(?<=(?:which|what) )phone\\b(?! number)|端末|機種|デバイス|スマホ|環境|기기|기종|디바이스|단말|휴대폰 ?모델|환경`;

/** These name their field wherever they stand. The first that matches is taken. */
const PHRASES: [Field, RegExp][] = [
  [
    "kind",
    /\b(type|kind|category) of (feedback|report|issue|request|problem)|\b(feedback|report|request|problem) (type|category)|(種類|種別|유형|종류)(を|は|을|를|은|는|$)/,
  ],
  [
    "stepsToReproduce",
    /\bsteps?\b|\bto reproduce|\bhow .*reproduce|what were you doing|再現.*(手順|方法)|(操作|発生)手順|재현.*(방법|단계|절차|경로|순서)/,
  ],
  [
    "expectedResult",
    /\bexpect(?!.*(date|time|release))|should (have )?happen|期待|기대|예상.*(결과|동작)/,
  ],
  [
    "actualResult",
    /\bactual(ly)? (happen|result|behavio|outcome)|happen\w* instead|実際.*(結果|動作|挙動|起|どう)|실제.*(결과|동작|어떻|어떤)/,
  ],
];

/** A question may hold several of these: "On which device did you see the problem?" */
const TOPICS: [Field, string][] = [
  ["deviceInfo", DEVICE],
  ["appVersion", VERSION],
  [
    "description",
    "\\b(?:problem|issue|bug|wrong|happen|descri|feedback|comment|suggest|improve|tell us|detail|opinion)|問題|不具合|バグ|症状|現象|内容|詳細|詳しく|意見|感想|要望|改善|困っ|コメント|문제|버그|오류|증상|현상|내용|자세히|의견|불편|개선|건의|피드백",
  ],
];
const TOPIC = new RegExp(TOPICS.map(([, words]) => `(${words})`).join("|"), "g");
const ASKED_FOR =
  /(?:\b(?:which|what)(?: kind of| type of| app)?|어떤|어느|무슨|どの|どんな|どのような) ?$/;

// Near misses: the version that has the fix, a device's owner, a score, the team's own reply.
const ANOTHER_THING =
  /\b(fix|fixed|target|integrat\w+|resolved|released|parent|project|link|links|id|udid|serial|owner|count|reply|rate|rating|satisfied|often)\b|id$|対象|修正|満足|評価|頻度|返信|목표|수정|만족|평가|빈도|답변/;

const fieldOf = (match: RegExpExecArray) =>
  TOPICS.find((_, index) => match[index + 1] !== undefined)?.[0];

/** The field that a header asks for, if its words say so. */
export function fieldInPhrase(header: string): Field | undefined {
  if (header.length > 300) return undefined;
  const text = header
    .normalize("NFKC")
    .replace(/(?<=[a-z]{2})(?=[A-Z])|_/g, " ")
    .toLowerCase();
  if (ANOTHER_THING.test(text.replaceAll("android", "os"))) return undefined;
  const named = PHRASES.find(([, phrase]) => phrase.test(text));
  if (named) return named[0];
  const topics = [...text.matchAll(TOPIC)];
  // An English question puts its subject first. Japanese, Korean and English labels put it last.
  const isEnglishSentence = /^[ -~]+$/.test(text) && text.split(" ").length > 3;
  const subject =
    topics.find(({ index }) => ASKED_FOR.test(text.slice(0, index))) ??
    topics.at(isEnglishSentence ? 0 : -1);
  return subject && fieldOf(subject);
}
