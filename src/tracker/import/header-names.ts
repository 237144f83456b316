import { REPORT_FIELDS, type ReportField } from "../../core/contract/records.js";

/** A header or a choice without its letter case, width, spacing and punctuation. */
export function plain(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase();
  // A name such as "#" is nothing but punctuation.
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || folded.trim();
}

/**
 * Takes a table of meanings, each with its other words between spaces, and gives a function that
 * finds the meanings of a spelling. A lower rank is a better match.
 */
export function lookUpIn<Name extends string>(table: Record<Name, string>) {
  const meanings = new Map<string, { name: Name; rank: number }[]>();
  for (const [name, others] of Object.entries(table) as [Name, string][]) {
    for (const [rank, word] of [plain(name), ...(others.match(/\S+/g) ?? [])].entries()) {
      meanings.set(word, [...(meanings.get(word) ?? []), { name, rank }]);
    }
  }
  return (text: string) => meanings.get(text) ?? meanings.get(plain(text)) ?? [];
}

/** What a column can hold: a report's field, or something that helps to fill one. */
export const FIELDS = [
  ...REPORT_FIELDS,
  "key",
  "resolution",
  "labels",
  "createdTime",
  "updatedTime",
] as const;
export type Field = (typeof FIELDS)[number];

/**
 * Other names for each field's column. Where a file has several, the first here is taken.
 * Release 0.1.0 knew only these, and the rows that it imported are recognised by reading a file
 * with them again. So never change this table: add names to the next one.
 */
export const BASIC_HEADERS: Record<ReportField, string> = {
  id: "uuid",
  kind: "type issuetype reporttype feedbacktype 種別 種類 区分 종류 유형 구분",
  status: "state ステータス 状態 状況 対応状況 상태 처리상태",
  title: "summary subject issuetitle bugtitle タイトル 件名 題名 表題 概要 제목 요약",
  description:
    "details detail body whathappened message 説明 詳細 内容 本文 설명 내용 상세 상세내용 본문",
  stepsToReproduce:
    "steps reprosteps reproductionsteps howtoreproduce 再現手順 再現方法 手順 재현단계 재현방법 재현절차 재현경로",
  expectedResult:
    "expected expectedresults expectedbehavior expectedbehaviour 期待結果 期待する結果 期待される結果 期待する動作 기대결과 예상결과",
  actualResult:
    "actual actualresults actualbehavior actualbehaviour 実際の結果 実際の動作 실제결과",
  appVersion: "version build アプリバージョン アプリのバージョン バージョン 앱버전 버전",
  deviceInfo: "device environment 端末情報 端末 デバイス 機種 環境 기기정보 기기 디바이스 환경",
  createdAt:
    "created timestamp submittedat submitted submitdate reportedat reported datecreated createddate createdon createdtime completiontime datetime date タイムスタンプ 作成日時 登録日時 報告日時 作成日 登録日 報告日 日時 日付 타임스탬프 작성일시 등록일시 작성일 등록일 생성일 일시 날짜",
  updatedAt: "updated lastupdated modified lastmodified 更新日時 更新日 수정일시 수정일",
};

/** The names in trackers' exports, stores' reviews and teams' own sheets. */
const MORE_HEADERS: Partial<Record<Field, string>> = {
  kind: "workitemtype tracker bugtype typeoffeedback 課題タイプ 作業タイプ 作業項目の種類 トラッカー タイプ 分類 이슈유형 업무유형 작업유형 작업항목유형 작업항목형식 분류",
  status: "bugstatus issuestatus statusname 진행상태 진행상황 처리현황",
  title: "shortdesc reviewtitle 要約 レビューのタイトル 리뷰제목 이슈제목",
  description:
    "reviewtext reviewbody review content issuedescription bugdescription レビューのテキスト レビュー本文 レビュー内容 리뷰텍스트 리뷰내용",
  stepsToReproduce: "再現ステップ",
  appVersion:
    "appversionname affectsversions affectsversion affectedversion affectedversions versions foundinbuild foundin appversioncode 影響するバージョン 影響バージョン 発生バージョン アプリのバージョン名 영향받는버전 영향을받는버전 적용버전 발생버전 앱버전이름",
  deviceInfo:
    "systeminfo hardware repplatform platform os opsys browser システム情報 ブラウザ 시스템정보 운영체제 브라우저 기종",
  createdAt:
    "opened opendate creationtime creationdate creationts datesubmitted datereported reporteddate reportdate submissiondate reviewsubmitdateandtime reviewsubmitmillissinceepoch reviewdate 作成済み 作成 起票日 投稿日時 投稿日 回答日時 発生日時 発生日 レビュー投稿日時 만듦 생성됨 생성일시 만든날짜 생성날짜 등록 접수일시 접수일 제보일 발생일시 발생일 일자",
  updatedAt:
    "updatedon updateddate changed changeddate lastchangetime lastchanged reviewlastupdatedateandtime reviewlastupdatemillissinceepoch 更新済み 更新 最終更新日 変更日 업데이트됨 업데이트 변경됨 변경일 변경된날짜 변경 갱신일",
  key: "issuekey workitemkey 課題キー 作業項目キー キー 이슈키 업무항목키 키 identifier iid number # bugid issueid workitemid 課題id 이슈id 이슈번호 ticketid チケット番号 管理番号 id no 番号 번호",
  resolution:
    "resolvedreason statereason reason 完了理由 解決状況 解決理由 解決策 理由 해결책 해결 해결상태 완료사유 이유",
  labels: "label tags severity bugseverity ラベル タグ 레이블 라벨 태그",
  createdTime:
    "timecreated submittime reportedtime time 作成時刻 作成時間 登録時刻 登録時間 報告時刻 発生時刻 発生時間 時刻 時間 작성시간 작성시각 등록시간 등록시각 발생시간 발생시각 시각 시간",
  updatedTime: "timeupdated modifiedtime 更新時刻 更新時間 수정시간 수정시각",
};

const basicNames: Partial<Record<Field, string>> = BASIC_HEADERS;

export const HEADERS = Object.fromEntries(
  FIELDS.map((field) => [field, `${basicNames[field] ?? ""} ${MORE_HEADERS[field] ?? ""}`]),
) as Record<Field, string>;

// Headers that are a question or a phrase, as in forms: "Which phone do you use?", "사용 중인 기기".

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

const PERSON =
  "reporter|tester|author|user|customer|submitter|respondent|sender|creator|assignee|owner|contact";
const PERSONAL = new RegExp(
  [
    "email|mailaddress|^mail$|phonenumber|メール|メアド|連絡先|電話番号|메일|연락처|전화번호",
    `(^|your|full|first|last|given|family|sur|nick|real|display|${PERSON})s?names?(\\d*$|optional|required)`,
    `yourname|^nameof(the)?(${PERSON})|^(${PERSON})s?$|(reported|submitted|created|tested|sent)by`,
    "氏名|^お?名前|の?お名前|^[姓名]$|ニックネーム|(報告|回答|投稿|登録|作成|担当)者|テスター|ユーザー名",
    "^이름|성명|성함|닉네임|(작성|보고|제보|등록|담당|응답|신고)자|테스터|사용자(이름|명)",
  ].join("|"),
  "u",
);

/** Whether a header names a person or a way to reach one. */
export const isPersonal = (header: string) => PERSONAL.test(plain(header));

const EMAIL_ADDRESS = /^(?:[^<>@\n]{0,100}<)?[\w.+-]{1,64}@[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}>?$/i;

export const isEmailAddress = (cell: string) => EMAIL_ADDRESS.test(cell);
