import { randomUUID } from "node:crypto";
import { DomUtils, parseDocument } from "htmlparser2";
import { createApp, findApp } from "../../../src/tracker/store/access/apps.js";
import { formKeyOf } from "../../../src/tracker/store/access/tester-form.js";
import { createToken } from "../../../src/tracker/store/access/tokens.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { onCleanUp } from "../../support/scratch.js";
import { startServer } from "../../support/server.js";

export const NASTY = `<script>alert("x")</script>"'><img src=x onerror=alert(1)> 저장 안 됨 保存できない`;

/** The built server, and a second connection to its database with which to set the scene. */
export async function startSite(options) {
  const server = await startServer(options);
  const { db, close } = await openStore(server.database);
  onCleanUp(close);
  const newApp = async (name = `app-${randomUUID()}`) =>
    scene(server, db, await (name === "default" ? findApp : createApp)(db, name));
  return { ...server, db, newApp, visitor: (headers) => visitor(server.url, headers) };
}

function scene({ url }, db, app) {
  const tracker = storeTracker(db, app, "token:test");
  const token = (...scopes) => createToken(db, app.id, { name: "test", scopes });
  return {
    ...app,
    token,
    tracker,
    formPath: async () => `/form/${await formKeyOf(db, app.id)}`,
    report: async (fields) =>
      (await tracker.addFeedback({ title: "A report", ...fields })).feedback,
    reports: () =>
      db.selectFrom("feedback").selectAll().where("appId", "=", app.id).orderBy("seq").execute(),
    changeRequests: () =>
      db.selectFrom("changeRequests").selectAll().where("appId", "=", app.id).execute(),
    async changeRequest(reports, fields) {
      const input = { title: "A change", instructions: "Change it.", ...fields };
      const keys = { issueIds: reports.map(({ id }) => id), clientRequestId: randomUUID() };
      return (await tracker.createChangeRequest({ ...input, ...keys })).changeRequest;
    },
    async signIn(...scopes) {
      const made = await token(...scopes);
      const person = visitor(url);
      await person.post("/sign-in", { token: made.token });
      return { ...person, tokenId: made.id };
    },
  };
}

/** A browser without a screen: it keeps cookies, follows redirects and fills in forms. */
export function visitor(origin, ownHeaders = {}, cookies = new Map()) {
  async function send(path, { headers, ...init } = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(new URL(path, origin), {
      ...init,
      redirect: "manual",
      headers: { cookie, ...ownHeaders, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return response;
  }

  async function open(path, init) {
    const response = await send(path, init);
    const html = await response.text();
    if (response.status !== 303) return page(path, response, html);
    const location = response.headers.get("location");
    if (new URL(location, origin).origin !== origin) throw new Error(`Sent away to ${location}`);
    return open(location);
  }

  const post = (path, fields, headers) => open(path, { ...posting(fields), headers });

  function page(path, { status, headers }, html) {
    const document = parseDocument(html);
    const all = (tag, within = document) => DomUtils.getElementsByTagName(tag, within);
    const formFor = (action) => {
      const form = all("form").find(({ attribs }) => attribs.action.split("?")[0] === action);
      if (!form) throw new Error(`${path} has no form for ${action}`);
      return form;
    };
    const fields = (action) => {
      const form = formFor(action);
      const inputs = all("input", form).filter(
        ({ attribs }) => !["radio", "checkbox"].includes(attribs.type) || "checked" in attribs,
      );
      return Object.fromEntries([
        ...inputs
          .filter(({ attribs }) => attribs.type !== "file")
          .map(({ attribs }) => [attribs.name, attribs.value]),
        ...all("textarea", form).map((area) => [
          area.attribs.name,
          DomUtils.textContent(area).replace(/^\n/, ""),
        ]),
      ]);
    };
    const titles = all("a").filter(({ attribs }) => attribs.class === "row-title");
    return {
      path,
      status,
      headers,
      html,
      all,
      fields,
      text: DomUtils.textContent(all("body")),
      titles: titles.map((link) => DomUtils.textContent(link)),
      submit: (action, typed) =>
        post(formFor(action).attribs.action, { ...fields(action), ...typed }),
    };
  }

  return { cookies, send, open, post };
}

/** A form's post. An array is a field that is sent several times, and a `File` makes it multipart. */
export function posting(fields) {
  const pairs = Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  const body = pairs.some(([, value]) => value instanceof File)
    ? new FormData()
    : new URLSearchParams();
  for (const pair of pairs) body.append(...pair);
  return { method: "POST", body };
}
