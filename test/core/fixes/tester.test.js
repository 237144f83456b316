import { versioned } from "../../../src/core/fixes/builds.js";
import { adviceFor, testerHasFix } from "../../../src/core/fixes/tester.js";

/** Builds a day apart. A name that starts with + has the fix, and with ? may have it. */
const buildsOf = (names) =>
  versioned(
    names.split(/, ?/).flatMap((name, day) =>
      name
        ? {
            name: name.replace(/^[+?]/, ""),
            repositoryId: 1,
            at: new Date(Date.UTC(2026, 0, day + 1)).toISOString(),
            hasFix: name.startsWith("?") ? undefined : name.startsWith("+"),
          }
        : [],
    ),
  );

function told(names, theirs) {
  const { isOnItsWay, update } = adviceFor(buildsOf(names), theirs);
  if (isOnItsWay) return "on its way";
  const { fixedIn, orLater, isPrereleaseOnly } = update;
  return [fixedIn ?? "fixed", orLater && "or later", isPrereleaseOnly && "pre-release only"]
    .filter(Boolean)
    .join(" ");
}

test.each([
  ["v1.0, +v1.1, +v1.2", "1.0", "1.1 or later"],
  ["v1.0, +v1.1, +v1.2", "", "1.1 or later"],
  ["v1.0", "1.0", "on its way"],
  ["v1.0, ?v1.1", "1.0", "on its way"],
  ["v1.9.0, v2.0.0, +v1.9.1", "2.0.0", "on its way"],
  ["v1.9.0, v2.0.0, +v1.9.1, +v2.0.1", "2.0.0", "2.0.1 or later"],
  ["v1.9.0, v2.0.0, +v1.9.1, +v2.0.1", "1.9.0", "1.9.1"],
  ["v1.0, +v1.1, v1.2, +v1.3", "1.2", "1.3 or later"],
  ["v1.0, +v1.1-beta.1", "1.0", "1.1-beta.1 pre-release only"],
  ["v1.0, +v1.1-beta.1, +v1.1", "1.0", "1.1 or later"],
  ["v1.1-beta.1, +v1.1-beta.2, +v1.1", "1.1 beta 1", "1.1-beta.2 or later"],
  ["v2.4.2+310, +v2.4.2+312", "2.4.2", "2.4.2 (312) or later"],
  ["app@1.1.0, +web@3.0.0", "1.1.0", "on its way"],
  ["app@1.1.0, +web@3.0.0, +app@1.2.0", "1.1.3", "1.2.0 or later"],
  ["app@1.1.0, +web@3.0.0, +app@1.2.0", "", "fixed"],
  ["v26.3.0-bwa, v26.3.0-bwpm, +v26.4.0-bwa, +v26.4.0-bwpm", "26.3.0", "26.4.0 or later"],
  ["v25.4.0, +v25.5.0-bwpm", "25.4.0", "25.5.0 or later"],
  ["v1.0, +v1.1", "1.1", "fixed"],
])("with the builds %s, a tester on '%s' is told: %s", (names, theirs, expected) => {
  expect(told(names, theirs)).toBe(expected);
});

test.each([
  ["v2.4.2+310, +v2.4.2+312", "2.4.2 (310)", false],
  ["v2.4.1, +v2.4.2+312", "2.4.2 (310)", false],
  ["v2.4.2+310, +v2.4.2+312", "2.4.2 (312)", true],
  ["v2.4.2+310, +v2.4.2+312", "2.4.2", undefined],
  ["+v1.9.1, v2.0.0", "2.0.0", false],
  ["v2.0.0, +v1.9.1", "2.1", true],
  ["+v2.4.2", "2.4.1 (iOS 17.4)", false],
  ["+v2.4.2", "최신", undefined],
  ["v2.4.2", "최신", false],
  ["+v1.0, ?v1.1", "1.1", undefined],
  ["app@1.1.0, +web@3.0.0", "1.1.0", false],
  ["nightly", "1.0", undefined],
])("of the builds %s, '%s' has the fix: %s", (names, theirs, expected) => {
  expect(testerHasFix(buildsOf(names), theirs)).toBe(expected);
});
