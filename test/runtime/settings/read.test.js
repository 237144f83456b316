import {
  ACTION_SETTINGS,
  POLICY_SETTINGS,
  REMOTE_SETTINGS,
} from "../../../src/runtime/settings/groups.js";
import { readSettings, variableOf } from "../../../src/runtime/settings/read.js";
import { remoteTarget } from "../../../src/runtime/settings/remote-target.js";

const read = (name, value) => readSettings([name], { [variableOf(name)]: value })[name];
const target = (given, env = {}) => remoteTarget(readSettings(REMOTE_SETTINGS, env, given), env);

test("a given value beats a variable, which beats the default; empty is unset", () => {
  const env = { OPENTESTER_LINK_SWEEP_DAYS: "3" };
  const days = (variables, value) =>
    readSettings(["sweep-days"], variables, { "sweep-days": value })["sweep-days"];
  expect([days(env, "1"), days(env, 0), days(env, " "), days(env), days({})]).toEqual([
    1, 0, 3, 3, 7,
  ]);
  expect(read("sweep-days", "")).toBe(7);
});

test("GitHub's own variables stand in for ours", () => {
  const token = (env) => readSettings(["github-token"], env)["github-token"];
  const theirs = { GITHUB_TOKEN: "b", GH_TOKEN: "c" };
  expect(token({ ...theirs, OPENTESTER_LINK_GITHUB_TOKEN: "a" })).toBe("a");
  expect([token(theirs), token({ ...theirs, GITHUB_TOKEN: "" })]).toEqual(["b", "c"]);
});

test("the defaults link cautiously, and follow a fix to its end", () => {
  expect(readSettings(ACTION_SETTINGS, {})).toMatchObject({
    "allow-http": false,
    "link-drafts": false,
    "require-link": false,
    "dry-run": false,
    comment: true,
    "on-merge": "fixed",
    "on-conflict": "continue",
  });
});

test.each([
  ["comment", "FALSE", false],
  ["dry-run", "1", true],
  ["tracker-token", " abc\n", "abc"],
  ["ignore-branches", "a/**, {b,c}/*\r\n\nd", ["a/**", "{b,c}/*", "d"]],
])("%s reads %j", (name, text, value) => {
  expect(read(name, text)).toEqual(value);
});

test.each([
  ["dry-run", "perhaps", "must be true or false"],
  ["dry-run", "constructor", "must be true or false"],
  ["port", "65536", "from 0 to 65535"],
  ["sweep-days", "1e3", "whole number"],
  ["on-merge", "closed", "must be one of: nothing, fixed"],
  ["tracker-url", "tracker.example/mcp", "http:// or https://"],
  ["tracker-url", "https://me:s3cret@tracker.example", "without a user name"],
  ["tracker-token", "Bearer s3cret", "one word"],
  ["tracker-env", "KEY=s3cret", "without a value"],
])("%s refuses %j, without repeating it", (name, text, advice) => {
  expect(() => read(name, text)).toThrow(new RegExp(`^${name}.*${advice}`));
  expect(() => read(name, text)).not.toThrow(text);
});

test("a variable that the MCP client did not fill in is not taken for unset", () => {
  expect(() => read("tracker-url", "${TRACKER}")).toThrow("literal text ${TRACKER}");
});

test("an unknown variable or key is named", () => {
  const env = { OPENTESTER_LINK_TRACKER_URI: "x" };
  expect(() => readSettings(["app"], env)).toThrow("OPENTESTER_LINK_TRACKER_URI is not a setting");
  expect(() => readSettings(POLICY_SETTINGS, {}, { "tracker-url": "x" })).toThrow('"tracker-url"');
});

test("the variables that Kubernetes adds for a Service are not settings", () => {
  const links = (service) => ({
    [`${service}_SERVICE_HOST`]: "10.0.0.11",
    [`${service}_SERVICE_PORT`]: "80",
    [`${service}_SERVICE_PORT_HTTP`]: "80",
    [`${service}_PORT`]: "tcp://10.0.0.11:80",
    [`${service}_PORT_80_TCP`]: "tcp://10.0.0.11:80",
    [`${service}_PORT_80_TCP_PROTO`]: "tcp",
    [`${service}_PORT_80_TCP_PORT`]: "80",
    [`${service}_PORT_80_TCP_ADDR`]: "10.0.0.11",
  });
  const env = { ...links("OPENTESTER_LINK"), ...links("OPENTESTER_LINK_DB") };
  const port = (more) => readSettings(["port"], { ...env, ...more }).port;
  expect([port(), port({ OPENTESTER_LINK_PORT: "8080" })]).toEqual([3000, 8080]);
  for (const name of ["OPENTESTER_LINK_PROT", "OPENTESTER_LINK_SERVER_PORT"]) {
    expect(() => port({ [name]: "8080" })).toThrow(`${name} is not a setting`);
  }
});

test("a bad value stops nothing that does not use it", () => {
  expect(readSettings(["app"], { OPENTESTER_LINK_PORT: "x" })).toEqual({ app: "default" });
});

describe("the remote tracker", () => {
  test.each(["https://a.example/mcp", "http://localhost:1/", "http://127.0.0.1/", "http://[::1]/"])(
    "may be at %s",
    (url) => expect(target({ "tracker-url": url })).toEqual({ url }),
  );

  test.each(["http://a.example/", "http://127.0.0.1.example/", "http://localhost.example/"])(
    "is at %s only with allow-http",
    (url) => {
      expect(() => target({ "tracker-url": url })).toThrow(/unencrypted.*allow-http/);
      expect(target({ "tracker-url": url, "allow-http": true })).toEqual({ url });
    },
  );

  test("is one of a URL and a command, or none", () => {
    expect(target({})).toBeUndefined();
    expect(() => target({ "tracker-url": "https://a.example", "tracker-command": "a" })).toThrow(
      "both set",
    );
    expect(() => target({ "tracker-token": "a" })).toThrow("without tracker-url");
  });

  test.each(["GITHUB_TOKEN", "gh_token", "INPUT_TOKEN", "OPENTESTER_LINK_TRACKER_TOKEN"])(
    "is never handed %s",
    (name) => expect(() => target({ "tracker-command": "a", "tracker-env": name })).toThrow(name),
  );
});
