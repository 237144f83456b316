import { availableParallelism } from "node:os";

const shared = {
  // Jest's own runner loads every library again for each file, which costs more than the tests do.
  runner: "jest-light-runner/child-process",
  globalSetup: "<rootDir>/test/support/bundle-if-stale.js",
  setupFilesAfterEnv: ["<rootDir>/test/support/around-tests.js"],
  transform: {},
};
const suites = (...patterns) => patterns.map((pattern) => `<rootDir>/test/${pattern}.test.js`);

export default {
  // Many tests wait for a server or for git, so there is one worker more than there are cores.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  projects: [
    {
      ...shared,
      displayName: "default",
      testMatch: suites("**/*"),
      testPathIgnorePatterns: ["\\.(browser|postgres|strain)\\.test\\.js$"],
      globalTeardown: "<rootDir>/test/support/say-what-was-skipped.js",
    },
    { ...shared, displayName: "browser", testMatch: suites("**/*.browser") },
    { ...shared, displayName: "strain", testMatch: suites("**/*.strain") },
    {
      ...shared,
      displayName: "postgres",
      testMatch: suites(
        "{tracker,runtime/jobs,apps/github-app,core/contract,core/linking,upgrade}/**/*",
        "**/*.postgres",
      ),
      testPathIgnorePatterns: ["\\.(browser|sqlite)\\."],
      setupFiles: ["<rootDir>/test/support/use-postgres.js"],
    },
  ],
};
