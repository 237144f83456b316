import { createLanes } from "../../../src/runtime/jobs/lanes.js";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** The deferrals of so many more jobs, once the lane's four waiting ones have waited `waitedMs`. */
function deferrals(waitedMs, count) {
  const lanes = createLanes(8);
  const offer = (_, key) => lanes.offer({ key, payload: { kind: "a" }, crashes: 0 }, {});
  expect(Array.from({ length: 4 }, offer)).toEqual(Array(4).fill(undefined));
  jest.advanceTimersByTime(waitedMs);
  return Array.from({ length: count }, offer);
}

test.each([
  ["a quick lane's", 40, 20],
  ["a slow lane's", 1600, 200],
  ["a stuck lane's", 600_000, 250],
])("%s backlog comes back at its pace", (_, waitedMs, gapMs) => {
  expect(deferrals(waitedMs, 3)).toEqual([1, 2, 3].map((place) => 200 + place * gapMs));
});

test("a lane that was stuck is not kept slow for over a minute", () => {
  const late = deferrals(600_000, 1000).filter((delayMs) => delayMs > 60_000);
  expect(late.at(-1) - late[0]).toBe((late.length - 1) * 20);
});

test("a backlog that a sweep makes due again keeps its turns, and is then forgotten", () => {
  const lanes = createLanes(8);
  const offer = (key) => lanes.offer({ key, payload: { kind: "a" }, crashes: 0 }, {});
  expect([..."abcdefg"].map(offer).slice(4)).toEqual([220, 240, 260]);
  jest.advanceTimersByTime(100);
  expect([..."gfeh"].map(offer)).toEqual([160, 140, 120, 180]);
  jest.advanceTimersByTime(120);
  expect([offer("e"), lanes.hasBacklog()]).toEqual([88, true]);
  jest.advanceTimersByTime(88);
  expect(lanes.hasBacklog()).toBe(false);
});
