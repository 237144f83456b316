import * as limits from "../../../core/contract/attachments.js";
import type { Messages } from "./en.js";

// Written by a language model. A message is worded so that no particle follows a name or a version.
export const ko: Messages = {
  languageName: "한국어",
  languageSwitch: "언어",
  justNow: "방금",
  optional: "(선택)",
  sending: "보내는 중…",

  fields: {
    kind: "어떤 내용인가요?",
    title: "제목",
    description: "설명",
    stepsToReproduce: "재현 방법",
    expectedResult: "기대한 결과",
    actualResult: "실제 결과",
    appVersion: "앱 버전",
    deviceInfo: "기기 및 운영체제",
    screenshots: "스크린샷",
    logs: "로그",
    text: "자세한 내용",
  },
  kinds: { bug: "제대로 작동하지 않아요", feedback: "제안이나 의견이 있어요" },
  titleHint: (most) => `한 줄로 ${most}자까지 쓸 수 있습니다.`,

  problems: {
    empty: (label) => `${label} 항목을 입력해 주세요.`,
    tooLong: (label, most) => `${label} 항목을 ${most}자 이내로 줄여 주세요.`,
    badCharacter: (label) => `${label} 항목에 저장할 수 없는 문자가 있습니다. 다시 입력해 주세요.`,
    other: (label) => `${label} 항목의 값이 올바르지 않습니다.`,
  },

  screenshots: {
    hint: `PNG, JPEG, WebP 이미지를 ${limits.MOST_SCREENSHOTS}장까지, 한 장에 ${limits.LARGEST_IMAGE_MB}MB까지 첨부할 수 있습니다. 위치 정보는 삭제됩니다.`,
    logHint: `텍스트 파일을 ${limits.MOST_LOGS}개까지, 하나에 ${limits.LARGEST_LOG_MB}MB까지 첨부할 수 있습니다. 내용이 그대로 전송되니 비밀번호가 없는지 확인해 주세요.`,
    kept: "체크한 파일만 전송됩니다.",
    remove: "삭제",
    numbered: (number) => `스크린샷 ${number}`,
    refusals: {
      notAnImage: "PNG, JPEG, WebP 이미지가 아닙니다. 화면을 캡처해서 첨부해 주세요.",
      corrupt: "이미지가 손상되었습니다. 다시 캡처해 주세요.",
      tooLarge: `이미지가 ${limits.LARGEST_IMAGE_MB}MB를 넘습니다. 잘라 내거나 화면을 캡처해서 첨부해 주세요.`,
      tooManyPixels: "이미지의 해상도가 너무 높습니다. 잘라 내거나 화면을 캡처해서 첨부해 주세요.",
      tooMany: `제보 하나에 ${limits.MOST_SCREENSHOTS}장까지 첨부할 수 있습니다. 장수를 줄여 주세요.`,
      recording:
        "동영상은 첨부할 수 없습니다. 중요한 장면을 캡처해서 첨부하거나, 동영상 링크를 글에 적어 주세요.",
      notText: "비어 있거나 텍스트가 아닌 파일입니다. 압축을 풀거나 텍스트로 저장해 주세요.",
      logTooLarge: `로그가 ${limits.LARGEST_LOG_MB}MB를 넘습니다. 문제가 생긴 부분만 보내 주세요.`,
      tooManyLogs: `제보 하나에 로그를 ${limits.MOST_LOGS}개까지 첨부할 수 있습니다. 개수를 줄여 주세요.`,
      storageFull: "팀의 첨부 파일 저장 공간이 가득 찼습니다. 첨부 파일 없이 보내 주세요.",
      busy: "지금은 서버가 이 파일을 받을 수 없습니다. 잠시 후 다시 선택해 주세요.",
    },
  },

  form: {
    heading: "제보하기",
    headingFor: (app) => `${app} 제보하기`,
    intro: "제목만 필수입니다. 어떤 언어로 써도 괜찮습니다. 비밀번호와 개인정보는 적지 마세요.",
    notSent: "아직 전송되지 않았습니다. 입력한 내용은 아래에 그대로 있습니다.",
    send: "제보 보내기",
    sentBefore: (title) =>
      `이 양식에서 이미 ‘${title}’ 제보를 보냈습니다. 그 제보를 고치는 건가요, 새로운 제보인가요?`,
    asCorrection: "이전 제보 고치기",
    asNew: "새 제보로 보내기",
    earlier: "이 기기에서 보낸 제보",
    forget: "이 기기에서 목록 지우기",
  },

  status: {
    heading: "내 제보",
    thanks: "감사합니다. 팀에 전달되었습니다.",
    linkHeading: "이 링크를 보관해 주세요",
    linkHint:
      "제보의 진행 상황을 볼 수 있는 링크입니다. 링크를 아는 사람은 누구나 제보를 읽고 내용을 추가할 수 있습니다.",
    copy: "복사",
    copied: "복사됨",
    another: "다른 제보 보내기",
    progress: {
      received: "접수됨",
      beingFixed: "수정 중",
      onItsWay: "수정 버전 준비 중",
      fixed: "수정됨",
      closed: "종료됨",
    },
    fixedIn: (version) => `${version}에서 수정됨`,
    meaning: {
      received: "팀이 제보를 받았습니다. 진행 상황은 이 페이지에서 확인할 수 있습니다.",
      beingFixed: "팀이 수정하고 있습니다.",
      onItsWay:
        "수정은 완료되었으며 앞으로 나올 업데이트에 포함됩니다. 버전이 정해지면 이 페이지에 표시됩니다.",
      fixed: "팀이 문제를 수정했습니다. 다음 업데이트부터 반영될 수도 있습니다.",
      closed: "팀이 이 제보를 종료했습니다.",
    },
    updateToOnly: (version) =>
      `앱을 ${version} 버전으로 업데이트한 뒤 다시 확인해 주세요. 이후 버전 중에는 이 수정이 포함되지 않은 것도 있습니다.`,
    inPrerelease: (version) =>
      `이 수정은 아직 사전 출시 버전(${version})에만 포함되어 있으며, 정식 버전에는 포함되지 않았습니다.`,
    updateTo: (version) => `앱을 ${version} 이상으로 업데이트한 뒤 다시 확인해 주세요.`,
  },

  reply: {
    addHeading: "내용 추가",
    checkHeading: "이제 잘 되나요?",
    versionHint: "지금 사용 중인 버전입니다.",
    answers: { detail: "내용 추가", works: "이제 잘 돼요", stillHappens: "여전히 발생해요" },
    updateFirst: (yours, fixed) =>
      `${yours} 버전을 사용 중이며, 이 문제는 ${fixed} 버전에서 수정되었습니다. 먼저 앱을 업데이트한 뒤 다시 확인해 주세요.`,
    earlier: "질문과 추가한 내용",
    asked: "팀의 질문",
    questionHeading: "팀에서 질문을 보냈습니다",
    questionHint: "‘자세한 내용’에 답변을 쓰고 ‘내용 추가’를 눌러 주세요.",
    questionMark: "답변 필요",
  },

  notify: {
    turnOn: "알림 받기",
    turnOff: "알림 끄기",
    hint: "팀이 질문을 보내거나 수정된 버전이 나오면 이 기기로 알려 드릴 수 있습니다.",
    isOn: "알림이 켜져 있습니다. 질문이 오거나 수정된 버전이 나오면 이 기기로 알려 드립니다.",
    failed:
      "알림을 켜지 못했습니다. 브라우저 설정에서 이 사이트의 알림을 허용한 뒤 다시 시도해 주세요.",
  },

  failures: {
    heading: "처리하지 못했습니다",
    noForm: "사용할 수 없는 제보 링크입니다. 팀에 최신 링크를 요청해 주세요.",
    noReport: "이 링크에 해당하는 제보가 없습니다. 링크 전체를 복사했는지 확인해 주세요.",
    forbidden: "이 주소로는 요청을 받을 수 없습니다. 팀에 링크를 요청해 주세요.",
    unreadable: "내용이 온전히 도착하지 않았습니다. 연결 상태를 확인하고 다시 보내 주세요.",
    tooLarge: "한 번에 보내기에는 용량이 너무 큽니다. 글이나 파일 수를 줄여 주세요.",
    tooManyReplies: "이 제보에는 더 이상 내용을 추가할 수 없습니다. 새 제보를 보내 주세요.",
    rateLimited: (minutes) =>
      `같은 네트워크에서 너무 많이 전송되었습니다. ${minutes}분 후에 다시 시도해 주세요.`,
    server: "지금은 서버가 요청을 처리할 수 없습니다. 잠시 후 다시 시도해 주세요.",
  },
};
