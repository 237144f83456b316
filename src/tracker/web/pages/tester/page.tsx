import type { Context } from "hono";
import { accepts } from "hono/accepts";
import type { Child } from "hono/jsx";
import { parseAccept } from "hono/utils/accept";
import { errorBody, type Failure, TooLarge } from "../../../../core/contract/errors.js";
import { paths, withQuery } from "../../http/paths.js";
import type { Messages } from "../../languages/en.js";
import { CATALOGUES, type Language, LANGUAGES } from "../../languages/index.js";
import { A_YEAR, cookie } from "../cookie.js";
import { render } from "../render.js";

const known = (tag: string | undefined) =>
  LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]);

/** The language that the link asks for, which is remembered; or else the browser's. */
function languageOf(context: Context, publicUrl: URL): Language {
  const chosen = cookie(publicUrl, "language", A_YEAR);
  const asked = known(context.req.query("lang"));
  if (asked) chosen.set(context, asked);
  const accepted = parseAccept(context.req.header("accept-language") ?? "");
  const ofBrowser = accepted.flatMap(({ type, q }) => (q > 0 && known(type)) || []);
  return asked ?? known(chosen.get(context)) ?? ofBrowser[0] ?? "en";
}

/** What an app may put in a link, so that its tester need not look it up. */
export const prefillOf = (context: Context) => ({
  version: context.req.query("version"),
  device: context.req.query("device"),
});

/** One request's page, in its tester's language. */
export function testerPage(context: Context, publicUrl: URL) {
  const language = languageOf(context, publicUrl);
  const here = (query: Record<string, string | undefined> = {}) =>
    withQuery(new URL(context.req.url).pathname, { ...prefillOf(context), ...query });
  return {
    messages: CATALOGUES[language],
    /** This page's path, with its prefilled values. */
    here,
    show: async (title: string, content: Child) =>
      render(
        context,
        { title, language, width: "medium" },
        <>
          <LanguageSwitch current={language} link={(lang) => here({ lang })} />
          {content}
        </>,
      ),
  };
}

export type TesterPage = ReturnType<typeof testerPage>;

const LanguageSwitch = (props: { current: Language; link: (language: Language) => string }) => (
  <nav class="languages" aria-label={CATALOGUES[props.current].languageSwitch}>
    {LANGUAGES.map((language) => (
      <a
        href={props.link(language)}
        lang={language}
        aria-current={language === props.current ? "true" : undefined}
      >
        {CATALOGUES[language].languageName}
      </a>
    ))}
  </nav>
);

export const isTesterPath = (path: string) => /^\/(form|status)(\/|$)/.test(path);

/** A failure in a tester's words. Its own message is in English, and written for the team. */
export function explainToTester(context: Context, { failures }: Messages, failure: Failure) {
  switch (failure.code) {
    case "not_found":
      return context.req.path.startsWith(paths.testerForm(""))
        ? failures.noForm
        : failures.noReport;
    case "invalid_input":
      return failure instanceof TooLarge ? failures.tooLarge : failures.unreadable;
    case "forbidden":
      return failures.forbidden;
    case "conflict":
      return failures.tooManyReplies;
    case "rate_limited":
      return failures.rateLimited(Math.ceil((failure.retryAfterMs ?? 1) / 60_000));
    default:
      return failures.server;
  }
}

/** An app may ask a status link for JSON. */
export function wantsJson(context: Context): boolean {
  context.header("vary", "accept");
  const supports = ["text/html", "application/json"];
  return accepts(context, { header: "Accept", supports, default: "text/html" }) !== "text/html";
}

export function testerErrorPage(context: Context, publicUrl: URL, failure: Failure) {
  if (wantsJson(context)) return context.json(errorBody(failure));
  const { messages, show } = testerPage(context, publicUrl);
  return show(
    messages.failures.heading,
    <div class="card padded stack">
      <h1>{messages.failures.heading}</h1>
      <p>{explainToTester(context, messages, failure)}</p>
    </div>,
  );
}
