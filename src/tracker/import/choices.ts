import { InputError } from "../../core/contract/errors.js";
import {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  type FeedbackKind,
  type FeedbackStatus,
  UNRESOLVED_STATUSES,
} from "../../core/contract/records.js";
import type { Cell, Cells } from "./cells.js";
import { lookUpIn, plain } from "./header-names.js";
import { quote } from "./problems.js";

// The default types, statuses and resolutions of Jira, Bugzilla, Redmine, Backlog, Linear, GitHub,
// GitLab and Azure Boards in English, Japanese and Korean, and the words of teams' own sheets.

/** `either` is a type that holds defects and wishes alike, so that the labels decide. */
const KINDS: Record<FeedbackKind | "either", string> = {
  bug: `bugs bugreport defect error crash incident problem regression
    バグ バグ報告 不具合 不具合報告 障害 エラー インシデント 버그 버그신고 버그제보 오류 결함 장애 인시던트`,
  feedback: `suggestion idea feature features featurerequest newfeature enhancement improvement wish
    request change changerequest servicerequest story userstory epic initiative task subtask chore
    support question documentation docs patch test testcase testplan testsuite requirement
    productbacklogitem impediment risk review objective keyresult dependencyupgrade other
    フィードバック 要望 機能要望 意見 ご要望 ご意見 提案 感想 機能 新機能 改善 ストーリー ユーザーストーリー エピック タスク
    サブタスク サポート 質問 その他 要件 テストケース プロダクトバックログ項目 フィーチャー
    피드백 의견 제안 건의 건의사항 요청 기능 새기능 새로운기능 신규기능 기능요청 기능제안 개선 개선사항 스토리 사용자스토리 에픽
    큰틀 작업 하위작업 부작업 태스크 지원 질문 문의 기타 요구사항 테스트사례 제품백로그항목`,
  either: "issue ticket 課題 問題 イシュー 懸案事項 이슈 문제",
};

/** Statuses and resolutions of work that was dropped. */
const NOT_FIXED = `wontfix wontdo duplicate duplicated rejected declined invalid canceled cancelled
  removed obsolete abandoned notplanned notabug notaproblem cannotreproduce cantreproduce
  notreproducible worksforme asdesigned bydesign
  却下 重複 無効 対応しない 修正しない 対応不要 再現しない 再現不可 再現できない 仕様 キャンセル キャンセル済み 中止 削除済み
  거절 거부 거부됨 반려 중복 무효 취소 취소됨 제거됨 재현불가 재현할수없음 수정안함 수정하지않음 하지않음 원하지않음`;

/** Statuses that can only mean a fix, where "Resolved" and "Done" just mean that work has ended. */
const SURELY_FIXED = "修正済み 修正済 修正完了 수정됨 수정완료";

const STATUSES: Record<FeedbackStatus, string> = {
  open: `new todo opened reopened backlog triage needstriage untriaged unconfirmed proposed notstarted
    feedback needinfo needsinfo moreinfo pending onhold waiting waitingforsupport waitingforcustomer
    未対応 未着手 未処理 未確認 未解決 新規 オープン 再オープン バックログ トリアージ フィードバック 保留 保留中 提案済み 作業前
    신규 새로만들기 접수 열림 열기 미처리 미해결 미확인 다시열림 재오픈 할일 해야할일 백로그 의견 대기 보류 제안됨`,
  confirmed: `accepted triaged inprogress assigned active approved committed doing started ready
    selectedfordevelopment indevelopment workinprogress patchavailable inreview underreview review
    codereview testing intesting inqa blocked escalated ondev
    確認済み 確認済 対応中 処理中 進行中 作業中 実行中 修正中 調査中 確認中 レビュー中 テスト中 担当 割り当て済み アクティブ
    承認済み コミット済み 開発対象 開発用に選択済み
    확인됨 진행 진행중 처리중 작업중 수정중 검토중 리뷰중 테스트중 할당됨 활성 승인됨 커밋됨 개발하기로선택됨 개발대상으로선택됨`,
  fixed: `${SURELY_FIXED} resolved done verified completed
    対応済み 対応済 処理済み 処理済 解決 解決済み 解決済 検証済み 해결 해결됨 해결완료 처리됨 처리완료 검증됨`,
  closed: `${NOT_FIXED} クローズ クローズ済み 完了 終了 닫힘 종료 종료됨 완료 완료됨`,
};

/** Why work on an issue ended. `none` is how a tool spells an empty cell. */
const RESOLUTIONS: Record<"fixed" | "closed" | "none", string> = {
  fixed: `${SURELY_FIXED} done resolved implemented completed delivered verified fixedandverified
    workfinished acceptancetestspass codecompleteandunittestspass featurescomplete storiescomplete
    validationtestpassed completedanddoesnotrequirereviewtest currentrelease nextrelease errata
    対応済み 対応済 完了 解決 解決済み 修正 완료 완료됨 해결 해결됨 처리됨 처리완료 수정`,
  closed: `${NOT_FIXED} incomplete inactive expired moved later remind deferred cut copiedtobacklog
    removedfromthebacklog informationprovided workaround pendingclosed autoclosed knownerror
    insufficientdata 不完全 延期 불완전 미완료 지연됨`,
  none: "--- - unresolved 未解決 未設定 미해결 해결되지않음",
};

function meaningIn<Name extends string>(table: Record<Name, string>) {
  const lookUp = lookUpIn(table);
  return (text: string) => lookUp(text)[0]?.name;
}

const kindNamed = meaningIn(KINDS);
const statusNamed = meaningIn(STATUSES);
const resolutionNamed = meaningIn(RESOLUTIONS);
const saysNotFixed = meaningIn({ notFixed: NOT_FIXED });
const saysFixed = meaningIn({ fixed: SURELY_FIXED });

/** A status and its resolution in one cell, as in "RESOLVED WONTFIX" or "Closed (Fixed)". */
function splitStatus({ text, column }: Cell): [Cell, Cell] | undefined {
  const [, first = "", rest = ""] = /^(\p{L}+)\P{L}(.+)$/u.exec(text) ?? [];
  if (!statusNamed(first) || !resolutionNamed(rest)) return undefined;
  return [
    { text: first, column },
    { text: rest, column },
  ];
}

/** Reads other trackers' words as a kind and a status. */
export class Choices {
  readonly #kinds = new Map<string, FeedbackKind>();
  readonly #statuses = new Map<string, FeedbackStatus>();

  constructor(
    mapValue: string[],
    private readonly onUnknown: (cell: Cell, readAs: FeedbackKind | FeedbackStatus) => void,
  ) {
    for (const text of mapValue) {
      const at = text.lastIndexOf("=");
      const [word, value] = [plain(text.slice(0, Math.max(at, 0))), plain(text.slice(at + 1))];
      const kind = FEEDBACK_KINDS.find((name) => name === value);
      const status = FEEDBACK_STATUSES.find((name) => name === value);
      if (word && kind) this.#kinds.set(word, kind);
      else if (word && status) this.#statuses.set(word, status);
      else {
        const values = [...FEEDBACK_KINDS, ...FEEDBACK_STATUSES].join(", ");
        throw new InputError(
          `--map-value ${quote(text)} must be WORD=VALUE. The values are: ${values}.`,
        );
      }
    }
  }

  kindOf({ kind: cell, labels }: Cells): FeedbackKind {
    const given = cell && this.#kindNamed(cell.text);
    if (given && given !== "either") return given;
    const labelled = (labels?.text.split(/[,;\n]/) ?? []).map(
      // As in "type: bug", "kind/feature" and "type::bug".
      (label) =>
        this.#kindNamed(label) ?? this.#kindNamed(label.replace(/^\s*(type|kind|[tc])\W+/i, "")),
    );
    const kind = labelled.includes("feedback") && !labelled.includes("bug") ? "feedback" : "bug";
    if (cell && !given) this.onUnknown(cell, kind);
    return kind;
  }

  statusOf({ status: cell, resolution }: Cells): FeedbackStatus {
    if (!cell) {
      const outcome = resolution && this.#resolutionNamed(resolution.text);
      return outcome && outcome !== "none" ? outcome : "open";
    }
    const mapped = this.#mappedStatus(cell.text);
    const status = mapped ?? statusNamed(cell.text);
    if (!status) {
      const parts = splitStatus(cell);
      if (parts) return this.statusOf({ status: parts[0], resolution: parts[1] });
      this.onUnknown(cell, "open");
      return "open";
    }
    // A reopened issue may still show its old resolution.
    if (!resolution || UNRESOLVED_STATUSES.includes(status) || mapped === "closed") return status;
    const outcome = this.#resolutionNamed(resolution.text);
    if (outcome === "none") return status;
    // Jira can set the resolution "Done" on the way to a status such as "Canceled".
    if (outcome === "fixed" && !mapped && saysNotFixed(cell.text)) return "closed";
    if (outcome) return outcome;
    if (saysFixed(cell.text)) return status;
    this.onUnknown(resolution, "closed");
    return "closed";
  }

  #kindNamed(text: string) {
    return (this.#kinds.size > 0 && this.#kinds.get(plain(text))) || kindNamed(text);
  }

  #mappedStatus(text: string) {
    return this.#statuses.size > 0 ? this.#statuses.get(plain(text)) : undefined;
  }

  #resolutionNamed(text: string) {
    return this.#mappedStatus(text) ?? resolutionNamed(text);
  }
}
