import * as limits from "../../../core/contract/attachments.js";
import type { Messages } from "./en.js";

// Written by a language model.
export const ja: Messages = {
  languageName: "日本語",
  languageSwitch: "言語",
  justNow: "たった今",
  optional: "任意",
  sending: "送信中…",

  fields: {
    kind: "どのような内容ですか？",
    title: "タイトル",
    description: "説明",
    stepsToReproduce: "再現手順",
    expectedResult: "期待した結果",
    actualResult: "実際の結果",
    appVersion: "アプリのバージョン",
    deviceInfo: "端末とOS",
    screenshots: "スクリーンショット",
    logs: "ログ",
    text: "詳しい内容",
  },
  kinds: { bug: "正しく動かない", feedback: "提案・ご意見" },
  titleHint: (most) => `1行、${most}文字まで入力できます。`,

  problems: {
    empty: (label) => `「${label}」を入力してください。`,
    tooLong: (label, most) => `「${label}」は${most}文字以内にしてください。`,
    badCharacter: (label) => `「${label}」に保存できない文字があります。入力し直してください。`,
    other: (label) => `「${label}」の値が正しくありません。`,
  },

  screenshots: {
    hint: `PNG・JPEG・WebPの画像を${limits.MOST_SCREENSHOTS}枚まで添付できます（1枚${limits.LARGEST_IMAGE_MB}MBまで）。位置情報は削除されます。`,
    logHint: `テキストファイルを${limits.MOST_LOGS}個まで添付できます（1個${limits.LARGEST_LOG_MB}MBまで）。そのまま送信されるので、パスワードが含まれていないか確認してください。`,
    kept: "チェックを入れたファイルだけが送信されます。",
    remove: "削除",
    numbered: (number) => `スクリーンショット${number}`,
    refusals: {
      notAnImage:
        "PNG・JPEG・WebPの画像ではありません。スクリーンショットを撮って添付してください。",
      corrupt: "画像が壊れています。撮り直してください。",
      tooLarge: `画像が${limits.LARGEST_IMAGE_MB}MBを超えています。切り抜くか、スクリーンショットを撮って添付してください。`,
      tooManyPixels:
        "画像の画素数が多すぎます。切り抜くか、スクリーンショットを撮って添付してください。",
      tooMany: `1件の報告に添付できるのは${limits.MOST_SCREENSHOTS}枚までです。枚数を減らしてください。`,
      recording:
        "動画は添付できません。重要な場面のスクリーンショットを添付するか、動画へのリンクを本文に書いてください。",
      notText:
        "空のファイルか、テキストではないファイルです。展開するか、テキストとして保存してください。",
      logTooLarge: `ログが${limits.LARGEST_LOG_MB}MBを超えています。問題が起きた前後の部分だけを送ってください。`,
      tooManyLogs: `1件の報告に添付できるログは${limits.MOST_LOGS}個までです。数を減らしてください。`,
      storageFull: "チームの添付ファイルの保存容量がいっぱいです。添付なしで送信してください。",
      busy: "現在このファイルを受け付けられません。少し待ってから選び直してください。",
    },
  },

  form: {
    heading: "報告を送る",
    headingFor: (app) => `${app}について報告する`,
    intro:
      "必須項目はタイトルだけです。どの言語でも構いません。パスワードや個人情報は書かないでください。",
    notSent: "まだ送信されていません。入力した内容は下に残っています。",
    send: "報告を送信",
    sentBefore: (title) =>
      `このフォームからはすでに「${title}」を送信しています。その報告の訂正ですか、それとも新しい報告ですか？`,
    asCorrection: "前の報告を訂正する",
    asNew: "新しい報告として送信",
    earlier: "この端末から送った報告",
    forget: "この端末から一覧を消す",
  },

  status: {
    heading: "あなたの報告",
    thanks: "ありがとうございます。チームに届きました。",
    linkHeading: "このリンクを保存してください",
    linkHint:
      "報告の対応状況を確認できます。リンクを知っている人は誰でも、報告を読んだり追記したりできます。",
    copy: "コピー",
    copied: "コピーしました",
    another: "別の報告を送る",
    progress: {
      received: "受付済み",
      beingFixed: "修正中",
      onItsWay: "修正版を準備中",
      fixed: "修正済み",
      closed: "対応終了",
    },
    fixedIn: (version) => `${version}で修正済み`,
    meaning: {
      received: "チームが報告を受け付けました。対応状況はこのページで確認できます。",
      beingFixed: "チームが修正に取り組んでいます。",
      onItsWay:
        "修正は完了しています。今後のアップデートで届きます。バージョンが決まると、このページに表示されます。",
      fixed: "チームが修正しました。お手元に届くのは今後のアップデートになる場合があります。",
      closed: "チームがこの報告の対応を終了しました。",
    },
    updateToOnly: (version) =>
      `アプリを${version}にアップデートして、もう一度お試しください。それ以降のバージョンには、修正が含まれていないものがあります。`,
    inPrerelease: (version) =>
      `この修正は、今のところプレリリース版の${version}にのみ含まれています。正式版にはまだ含まれていません。`,
    updateTo: (version) => `アプリを${version}以降にアップデートして、もう一度お試しください。`,
  },

  reply: {
    addHeading: "追記する",
    checkHeading: "問題は解消しましたか？",
    versionHint: "現在お使いのバージョンです。",
    answers: { detail: "追記する", works: "解消した", stillHappens: "まだ発生する" },
    updateFirst: (yours, fixed) =>
      `お使いのバージョンは${yours}ですが、この問題は${fixed}で修正されています。まずアプリをアップデートして、もう一度お試しください。`,
    earlier: "質問と追記した内容",
    asked: "チームからの質問",
    questionHeading: "チームから質問があります",
    questionHint: "「詳しい内容」に回答を書いて、「追記する」を押してください。",
    questionMark: "回答待ち",
  },

  notify: {
    turnOn: "通知を受け取る",
    turnOff: "通知をオフにする",
    hint: "チームからの質問や修正版の公開を、この端末にお知らせできます。",
    isOn: "通知はオンです。質問や修正版の公開をこの端末にお知らせします。",
    failed:
      "通知をオンにできませんでした。ブラウザの設定でこのサイトの通知を許可して、もう一度お試しください。",
  },

  failures: {
    heading: "処理できませんでした",
    noForm: "この報告フォームのリンクは使われていません。チームに最新のリンクを確認してください。",
    noReport: "このリンクの報告は見つかりません。リンク全体をコピーしたか確認してください。",
    forbidden: "このアドレスでは受け付けられません。チームにリンクを確認してください。",
    unreadable: "内容が最後まで届きませんでした。通信状況を確認して、もう一度送信してください。",
    tooLarge: "一度に送るには大きすぎます。文章を短くするか、ファイルを減らしてください。",
    tooManyReplies: "この報告にはこれ以上追記できません。新しい報告を送ってください。",
    rateLimited: (minutes) =>
      `同じネットワークからの送信が多すぎます。${minutes}分後にもう一度お試しください。`,
    server: "現在サーバーで処理できません。少し待ってからもう一度お試しください。",
  },
};
