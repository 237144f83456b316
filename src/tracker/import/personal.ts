import { plain } from "./words.js";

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
