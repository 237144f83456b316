import * as limits from "../../../core/contract/attachments.js";
import { counted } from "../../../core/text/escape.js";

/** All that a tester reads. The other catalogues must have every message of this one. */
export const en = {
  languageName: "English",
  languageSwitch: "Language",
  justNow: "just now",
  optional: "optional",
  sending: "Sending…",

  fields: {
    kind: "What is it about?",
    title: "Title",
    description: "Description",
    stepsToReproduce: "Steps to reproduce",
    expectedResult: "Expected result",
    actualResult: "Actual result",
    appVersion: "App version",
    deviceInfo: "Device and system",
    screenshots: "Screenshots",
    logs: "Logs",
    text: "Details",
  },
  kinds: { bug: "Something is broken", feedback: "An idea or a comment" },
  titleHint: (most: number) => `One line, of up to ${most} characters.`,

  problems: {
    empty: (label: string) => `${label} must not be empty.`,
    tooLong: (label: string, most: number) =>
      `${label} must be at most ${most} characters; shorten it.`,
    badCharacter: (label: string) => `${label} has a character that cannot be stored; retype it.`,
    other: (label: string) => `${label} cannot take this value.`,
  },

  screenshots: {
    hint: `Up to ${limits.MOST_SCREENSHOTS} PNG, JPEG or WebP images of ${limits.LARGEST_IMAGE_MB} MB each. Location data is removed.`,
    logHint: `Up to ${limits.MOST_LOGS} text files of ${limits.LARGEST_LOG_MB} MB each, such as logcat. They are sent as they are, so check them for passwords.`,
    kept: "Only the ticked files will be sent.",
    remove: "Remove",
    numbered: (number: number) => `Screenshot ${number}`,
    refusals: {
      notAnImage: "This is not a PNG, JPEG or WebP image. Take a screenshot of it instead.",
      corrupt: "This image is damaged. Take the screenshot again.",
      tooLarge: `This image is over ${limits.LARGEST_IMAGE_MB} MB. Crop it, or take a screenshot of it.`,
      tooManyPixels: "This image has too many pixels. Crop it, or take a screenshot of it.",
      tooMany: `A report holds up to ${limits.MOST_SCREENSHOTS} screenshots. Choose fewer.`,
      recording:
        "Recordings are not taken. Send screenshots of the moments that matter, or put a link to the recording in your text.",
      notText: "This file is empty, or is not plain text. Unpack it, or save it as text.",
      logTooLarge: `This log is over ${limits.LARGEST_LOG_MB} MB. Send only the part around the problem.`,
      tooManyLogs: `A report holds up to ${limits.MOST_LOGS} logs. Choose fewer.`,
      storageFull: "The team’s space for screenshots and logs is full. Send it without them.",
      busy: "The server could not take this file just now. Choose it again in a moment.",
    } satisfies Record<limits.RefusalReason, string>,
  },

  form: {
    heading: "Send a report",
    headingFor: (app: string) => `Send a report on ${app}`,
    intro:
      "Only the title is required. Write in any language, and leave out passwords and personal details.",
    notSent: "This is not sent yet. What you typed is still below.",
    send: "Send report",
    sentBefore: (title: string) =>
      `You have already sent “${title}” from this form. Is this a correction of it, or a new report?`,
    asCorrection: "Correct that report",
    asNew: "Send as a new report",
    earlier: "Sent from this device",
    forget: "Forget these on this device",
  },

  status: {
    heading: "Your report",
    thanks: "Thank you. It has reached the team.",
    linkHeading: "Keep this link",
    linkHint:
      "It shows how your report is doing. Anyone who has it can read and add to the report.",
    copy: "Copy",
    copied: "Copied",
    another: "Send another report",
    progress: {
      received: "Received",
      beingFixed: "Being fixed",
      onItsWay: "Fix on its way",
      fixed: "Fixed",
      closed: "Closed",
    },
    fixedIn: (version: string) => `Fixed in ${version}`,
    meaning: {
      received: "The team has your report. Come back to this page to see what happens.",
      beingFixed: "The team is working on a fix.",
      onItsWay:
        "The team has made a fix. It will come with an update, and this page will say which.",
      fixed: "The team has fixed this. The fix may reach you only with a coming update.",
      closed: "The team has closed this report.",
    },
    updateToOnly: (version: string) =>
      `Update the app to ${version}, and try it again. Some later versions may lack the fix.`,
    inPrerelease: (version: string) =>
      `So far only the pre-release ${version} has the fix. It is not in a stable version yet.`,
    updateTo: (version: string) => `Update the app to ${version} or later, and try it again.`,
  },

  reply: {
    addHeading: "Add detail",
    checkHeading: "Does it work for you now?",
    versionHint: "The version that you have now.",
    answers: { detail: "Add detail", works: "Works now", stillHappens: "Still happens" },
    updateFirst: (yours: string, fixed: string) =>
      `You have ${yours}, and the fix is in ${fixed}. Please update the app and try it again first.`,
    earlier: "Questions, and what you added",
    asked: "The team asked",
    questionHeading: "The team has a question",
    questionHint: "Write your answer under “Details”, and press “Add detail”.",
    questionMark: "Question for you",
  },

  notify: {
    turnOn: "Notify me",
    turnOff: "Turn off notifications",
    hint: "This device can tell you when the team has a question, or a version has the fix.",
    isOn: "Notifications are on. This device will tell you of a question, or a version with the fix.",
    failed:
      "Notifications could not be turned on. Allow them for this site in the browser’s settings, and try again.",
  },

  failures: {
    heading: "That did not work",
    noForm: "This link to the report form is not in use. Ask the team for the current one.",
    noReport: "There is no report at this link. Check that you copied all of it.",
    forbidden: "The server does not accept requests at this address. Ask the team for the link.",
    unreadable: "It did not arrive whole. Check your connection, and send it again.",
    tooLarge: "That is too much to send at once. Shorten the text, or choose fewer files.",
    tooManyReplies: "Nothing more can be added to this report. Please send a new one.",
    rateLimited: (minutes: number) =>
      `Too much was sent from your network. Try again in ${counted(minutes, "minute")}.`,
    server: "The server could not do that just now. Try again in a moment.",
  },
};

export type Messages = typeof en;
