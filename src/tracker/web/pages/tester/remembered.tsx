import type { Context } from "hono";
import type { Progress } from "../../../../core/contract/tester-replies.js";
import { paths } from "../../http/paths.js";
import { useMessages } from "../../languages/index.js";
import { Time, Words } from "../../views/text.js";
import { PostForm } from "../../views/visitor.js";
import { A_YEAR, cookie } from "../cookie.js";
import { ProgressBadge } from "./progress.js";

/** Their keys fill under half of what a cookie may hold. */
const MOST_REMEMBERED = 40;

/** The keys of the status links that this device was given, newest first. */
export function rememberedKeys(publicUrl: URL) {
  const kept = cookie(publicUrl, "reports", A_YEAR);
  const get = (context: Context) => kept.get(context)?.split(".", MOST_REMEMBERED) ?? [];
  return {
    get,
    forget: kept.clear,
    add(context: Context, key: string) {
      kept.set(context, [...new Set([key, ...get(context)])].slice(0, MOST_REMEMBERED).join("."));
    },
  };
}

interface RememberedReport {
  id: string;
  key: string;
  title: string;
  createdAt: string;
  progress: Progress;
}

interface RememberedProps {
  reports: RememberedReport[];
  /** The IDs of those with a question to answer. */
  asked: string[];
  forgetPath: string;
}

export function RememberedReports(props: RememberedProps) {
  const { form, reply } = useMessages();
  if (props.reports.length === 0) return null;
  return (
    <section class="card" id="earlier">
      <h2 class="card-title">{form.earlier}</h2>
      <ul class="rows">
        {props.reports.map(({ id, key, title, createdAt, progress }) => (
          <li>
            <div class="row-main">
              <a class="row-title" href={paths.status(key)}>
                <Words text={title} />
              </a>
              <p class="meta">
                <ProgressBadge progress={progress} />
                {props.asked.includes(id) && <strong>{reply.questionMark}</strong>}
                <Time at={createdAt} />
              </p>
            </div>
          </li>
        ))}
      </ul>
      <PostForm action={props.forgetPath} class="card-foot">
        <button>{form.forget}</button>
      </PostForm>
    </section>
  );
}
