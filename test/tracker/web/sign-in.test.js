import { revokeToken } from "../../../src/tracker/store/access/tokens.js";
import { startServer } from "../../support/server.js";
import { posting, startSite, visitor } from "./site.js";

const linkOf = ({ output }) => /http:\S+\/sign-in\/\S+/.exec(output.stderr)?.[0];
const PAST = "2020-01-01T00:00:00.000Z";

describe("the first sign-in link", () => {
  test("survives being looked at, works once, and comes back after signing out", async () => {
    const site = await startSite({ args: ["--log-level", "debug"] });
    const { pathname: link } = new URL(linkOf(site));
    await site.visitor().open(link);
    const people = [site.visitor(), site.visitor(), site.visitor()];
    const pages = await Promise.all(people.map((person) => person.post(link, {})));
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    const inbox = pages.find(({ status }) => status === 200);
    expect(inbox.text).toContain("No reports yet");
    expect(inbox.text).toContain(await (await site.newApp("default")).formPath());

    const late = await site.visitor().open(link);
    expect(late.text).toContain("has been used");
    expect(late.text).toContain("token create --name owner --scope admin");
    expect(site.output.stdout).not.toContain(link.split("/").pop());

    expect(linkOf(await startServer({ database: site.database }))).toBeUndefined();
    await inbox.submit("/sign-out", { anyway: "yes" });
    expect(linkOf(await startServer({ database: site.database }))).toBeDefined();
  });

  test("expires", async () => {
    const site = await startSite();
    await site.db.updateTable("signInLinks").set({ expiresAt: PAST }).execute();
    expect((await site.visitor().post(linkOf(site), {})).status).toBe(401);
  });
});

describe("sessions", () => {
  let site, app;
  beforeAll(async () => {
    site = await startSite();
    app = await site.newApp();
  });

  test("a token leads to the page that was asked for, with a cookie stored only as a hash", async () => {
    const { token } = await app.token("admin");
    const person = site.visitor();
    const form = await person.open("/reports?status=open");
    const response = await person.send(
      "/sign-in",
      posting({ ...form.fields("/sign-in"), token: ` ${token}\n` }),
    );
    expect(response.headers.get("location")).toBe("/reports?status=open");
    expect(response.headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Lax$/);
    const [secret] = person.cookies.values();
    const stored = await site.db.selectFrom("sessions").selectAll().execute();
    expect(stored).toHaveLength(1);
    expect(JSON.stringify(stored)).not.toContain(secret);
  });

  test.each([
    "https://example.invalid/",
    "//example.invalid",
    "/\\example.invalid",
    "/\t/example.invalid",
    "/.//example.invalid",
    "javascript:alert(1)",
  ])("signing in does not lead to %j", async (next) => {
    const { token } = await app.token("admin");
    const response = await site.visitor().send("/sign-in", posting({ token, next }));
    expect(response.headers.get("location")).toBe("/");
  });

  test("a wrong token is refused, and not sent back", async () => {
    const page = await site.visitor().post("/sign-in", { token: "otl_mistyped" });
    expect(page.status).toBe(401);
    expect(page.text).toContain("not known here");
    expect(page.html).not.toContain("otl_mistyped");
  });

  const expire = (table, column) => (id) =>
    site.db.updateTable(table).set({ expiresAt: PAST }).where(column, "=", id).execute();
  test.each([
    ["its token is revoked", (id) => revokeToken(site.db, app.id, id)],
    ["its token expires", expire("tokens", "id")],
    ["it expires", expire("sessions", "tokenId")],
  ])("a session ends when %s", async (_, end) => {
    const person = await app.signIn("feedback:read");
    expect((await person.open("/")).path).toBe("/reports");
    await end(person.tokenId);
    expect((await person.open("/")).path).toBe("/sign-in");
  });

  test("signing out ends the session on the server, and leaves the token", async () => {
    const { token } = await app.token("feedback:read");
    const person = site.visitor();
    const inbox = await person.post("/sign-in", { token });
    const copy = visitor(site.url, {}, new Map(person.cookies));
    expect((await inbox.submit("/sign-out")).text).toContain("You are signed out");
    expect((await copy.open("/")).path).toBe("/sign-in");
    expect((await person.post("/sign-in", { token })).path).toBe("/reports");
  });

  test("another instance knows the session, and under https the cookie is Secure", async () => {
    const person = await app.signIn("feedback:read");
    const [plain, secure] = await Promise.all(
      [[], ["--public-url", "https://tracker.example.test"]].map((args) =>
        startServer({ database: site.database, args }),
      ),
    );
    expect((await visitor(plain.url, {}, person.cookies).open("/")).path).toBe("/reports");
    const { token } = await app.token("admin");
    const response = await visitor(secure.url).send("/sign-in", posting({ token }));
    expect(response.headers.get("set-cookie")).toMatch(/^__Host-.*; Secure/);
  });

  test("a post needs its own session's CSRF token, and our origin", async () => {
    const [person, other] = [await app.signIn("admin"), await app.signIn("admin")];
    const csrfOf = async ({ open }) => (await open("/admin/form")).fields("/admin/form");
    const before = await app.formPath();
    const refused = [
      await person.post("/admin/form", {}),
      await person.post("/admin/form", await csrfOf(other)),
      await person.post("/admin/form", await csrfOf(person), { origin: "https://example.invalid" }),
      await person.post("/admin/form", await csrfOf(person), { origin: "null" }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect(await app.formPath()).toBe(before);
    await person.post("/admin/form", await csrfOf(person), { origin: site.url });
    expect(await app.formPath()).not.toBe(before);
  });
});
