const shared = {
  globalSetup: "<rootDir>/test/support/bundle-if-stale.js",
  setupFilesAfterEnv: ["<rootDir>/test/support/clean-up-after-each-file.js"],
  extensionsToTreatAsEsm: [".ts", ".tsx"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.tsx?$": [
      "@swc/jest",
      {
        jsc: {
          target: "es2023",
          transform: { react: { runtime: "automatic", importSource: "hono/jsx" } },
        },
      },
    ],
  },
};
const suites = (...patterns) => patterns.map((pattern) => `<rootDir>/test/${pattern}.test.js`);

export default {
  projects: [
    {
      ...shared,
      displayName: "default",
      testMatch: suites("**/*"),
      testPathIgnorePatterns: ["\\.(browser|postgres)\\.test\\.js$"],
      globalTeardown: "<rootDir>/test/support/say-what-was-skipped.js",
    },
    { ...shared, displayName: "browser", testMatch: suites("**/*.browser") },
    {
      ...shared,
      displayName: "postgres",
      testMatch: suites(
        "{store,queue,web,app,contract,transfer,upgrade,webhooks}/**/*",
        "**/*.postgres",
      ),
      testPathIgnorePatterns: ["\\.(browser|sqlite)\\.test\\.js$"],
      setupFiles: ["<rootDir>/test/support/use-postgres.js"],
    },
  ],
};
