import { randomUUID } from "node:crypto";
import {
  readChangeRequest,
  readReport,
} from "../../../src/core/contract/operations/remote-records.js";

const [a, b] = [randomUUID(), randomUUID()];

test.each([
  ["our name, in either letter case", { issueIds: [a.toUpperCase()], labels: [b] }, [a]],
  ["its only array of UUIDs", { feedbackIds: [a, b], labels: ["ui"], reviewers: [] }, [a, b]],
  ["neither of two such arrays", { feedbackIds: [a], reviewerIds: [b] }, undefined],
  ["no array that holds anything else", { feedbackIds: [a, 7] }, undefined],
])("a change request's reports are %s", (_what, fields, issueIds) => {
  expect(readChangeRequest({ id: randomUUID(), ...fields }).issueIds).toEqual(issueIds);
});

test("a report's ID is its id, or else its only UUID", () => {
  const records = [{ appId: b, id: a }, { uuid: a }, { uuid: a, appId: b }];
  expect(records.map((record) => readReport(record).id)).toEqual([a, a, undefined]);
});

test("what a report holds under other names is kept as text", () => {
  const record = {
    id: a,
    type: "feedback",
    app_version: "2.4",
    created_at: "2026-12-01T09:00:00+09:00",
    summary: "Too\0slow",
    device: { os: "Android 15" },
    steps: null,
  };
  expect(readReport(record)).toEqual({
    id: a,
    kind: "feedback",
    appVersion: "2.4",
    createdAt: "2026-12-01T00:00:00.000Z",
    rest: 'summary: Too\ufffdslow\ndevice: {"os":"Android 15"}',
  });
});
