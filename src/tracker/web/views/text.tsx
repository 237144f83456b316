import { type PropsWithChildren, useContext } from "hono/jsx";
import { parsePullRequestUrl, pullRequestUrl } from "../../../core/contract/pull-request-url.js";
import { LanguageContext, useMessages } from "../languages/index.js";

/** Korean and Japanese draw shared characters, and break lines, each in their own way. */
function languageOf(text: string): string | undefined {
  if (/\p{Script=Hangul}/u.test(text)) return "ko";
  return /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text) ? "ja" : undefined;
}

/** Someone's own words, whose direction marks cannot reach the text around them. */
export const Words = ({ text }: { text: string }) => <bdi lang={languageOf(text)}>{text}</bdi>;

/** A paragraph of someone's words, with their line breaks. */
export const Typed = ({ text }: { text: string }) => (
  <p class="typed" dir="auto" lang={languageOf(text)}>
    {text}
  </p>
);

/** A headed passage of someone's words, or nothing if they wrote none. */
export function Passage({ heading, text }: { heading: string; text: string }) {
  if (!text.trim()) return null;
  return (
    <section class="passage">
      <h2>{heading}</h2>
      <Typed text={text} />
    </section>
  );
}

/** One click or tap selects all of it, and with the script so does reaching it with Tab. */
export const Copyable = ({ children }: PropsWithChildren) => (
  <code class="copyable" tabindex={0}>
    {children}
  </code>
);

/** Copies the element before it. The script shows it, where the browser allows copying. */
export function CopyButton() {
  const { copy, copied } = useMessages().status;
  return (
    <button type="button" data-copy={copied} aria-live="polite" hidden>
      {copy}
    </button>
  );
}

const AGES = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;
const LONGEST_AGE_MS = 30 * 86_400_000;

/** The reader's time zone is unknown, so a recent time is told as an age. */
export function Time({ at }: { at: string }) {
  const age = Date.now() - Date.parse(at);
  const [unit, size] = AGES.find(([, length]) => age >= length) ?? [];
  const ages = new Intl.RelativeTimeFormat(useContext(LanguageContext));
  const recent = unit ? ages.format(-Math.floor(age / size), unit) : useMessages().justNow;
  return (
    <time datetime={at} title={`${at.slice(0, 16).replace("T", " ")} UTC`}>
      {age > -60_000 && age < LONGEST_AGE_MS ? recent : at.slice(0, 10)}
    </time>
  );
}

export function PullRequestLink({ url }: { url: string }) {
  const ref = parsePullRequestUrl(url);
  if (!ref) return <Words text={url} />;
  return (
    <a href={pullRequestUrl(ref)} rel="noreferrer">
      {`${ref.owner}/${ref.repo}#${ref.number}`}
    </a>
  );
}

/** "would_link" as "Would link". */
export const labelOf = (name: string) =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const Badge = ({ state, label = labelOf(state) }: { state: string; label?: string }) => (
  <span class="badge" data-state={state}>
    {label}
  </span>
);
