import { compareVersions, parseVersion } from "../../../src/core/fixes/versions.js";

const compare = (a, b) => compareVersions(parseVersion(a), parseVersion(b));

describe("reading a version", () => {
  test.each([
    ["v2.4.2", "|", "2.4.2", false],
    ["2.4.2 (312)", "|", "2.4.2 (312)", false],
    ["v2.4.2+312", "|", "2.4.2 (312)", false],
    ["2.29.0 (Build 646)", "|", "2.29.0 (646)", false],
    ["Version: 25.08.4", "|", "25.08.4", false],
    ["バージョン２．４．２（３１２）", "|", "2.4.2 (312)", false],
    ["release/2.4.2", "|", "2.4.2", false],
    ["2.4.1 (iOS 17.4)", "|", "2.4.1", false],
    ["iOS 17.4, v2.4.1", "|", "2.4.1", false],
    ["2.4.1 on my phone", "|", "2.4.1", false],
    ["2.4.1-3f9c2ab", "|", "2.4.1", false],
    ["app@1.2.0", "app|", "1.2.0", false],
    ["android-v1.2.0-rc.1", "android|", "1.2.0-rc.1", true],
    ["Android 2.4.1", "android|", "2.4.1", false],
    ["v2026.4.0-bwpm", "|bwpm", "2026.4.0", false],
    ["v2026.4.0-bwa-beta2+31", "|bwa", "2026.4.0-beta2 (31)", true],
    ["APP_10_0b1", "app|", "10.0b1", true],
    ["K9MAIL_8_2", "k9mail|", "8.2", false],
    ["2.5.0 beta 1", "|", "2.5.0 beta 1", true],
    ["nightly-2026-03-01", "nightly|", "2026-03-01", true],
    ["build-312", "|", "312", false],
  ])("%s is of the series %s, and is shown as %s", (text, series, label, isPrerelease) => {
    expect(parseVersion(text)).toMatchObject({ series, label, isPrerelease });
  });

  test.each([
    "",
    "nightly",
    "latest",
    "3f9c2ab",
    "b123456",
    "nightly-3f9c2ab",
    "arm64",
    "2.4.1 or 2.4.2",
  ])("%j has no one version", (text) => expect(parseVersion(text)).toBeUndefined());
});

describe("comparing versions", () => {
  test.each([
    ["2.4.9", "v2.4.10"],
    ["2.4.2 (310)", "v2.4.2+312"],
    ["2.4.2 (310)", "2.4.2-312"],
    ["2.4.1 (999)", "2.4.2 (1)"],
    ["388.0 (388.0.6)", "388.0.7"],
    ["388.0.5", "388.0 (388.0.6)"],
    ["388.0 (388.0.6)", "388.0 (388.0.10)"],
    ["7.5 (611)", "7.5.0.612"],
    ["2.4.1 (iOS 17.4)", "v2.4.2"],
    ["2.5.0 beta 1", "v2.5.0-beta.2"],
    ["2.5.0-beta9", "2.5.0-beta10"],
    ["beta9", "beta10"],
    ["2.5.0-alpha.3", "2.5.0-beta.1"],
    ["2.5.0-beta.3", "2.5.0-rc1"],
    ["2.5.0-rc1", "2.5.0"],
    ["10.0b1", "APP_10_0"],
    ["3.8.0f", "3.8.1"],
    ["２。４。１", "2.4.2"],
    ["310", "2.4.2 (312)"],
    ["Build 99", "v100"],
  ])("%s is older than %s", (older, newer) => {
    expect([compare(older, newer), compare(newer, older)]).toEqual([-1, 1]);
  });

  test.each([
    ["2.4", "v2.4.0"],
    ["2.4.2", "2.4.2 (312)"],
    ["2.4.2 build 312", "2.4.2-312"],
    ["388.0 (388.0.6)", "v388.0.6"],
    ["388.0 (388.0.6)", "388.0"],
    ["7.5 (612)", "7.5.0.612"],
    ["2.5.0 (310)", "2.5.0-beta.1+310"],
    ["2.5.0 beta 1", "2.5.0-beta.1"],
    ["10.0b1", "APP_10_0b1"],
    ["3.8.0f", "v3.8.0"],
    ["2025.8.10-full", "2025.8.10"],
    ["312", "v2.4.2+312"],
  ])("%s may be the build %s", (a, b) => {
    expect([compare(a, b), compare(b, a)]).toEqual([0, 0]);
  });

  test.each([
    ["310", "2.4.2"],
    ["Android 14", "2.4.2 (312)"],
  ])("%s cannot be placed beside %s", (a, b) => {
    expect([compare(a, b), compare(b, a)]).toEqual([undefined, undefined]);
  });
});
