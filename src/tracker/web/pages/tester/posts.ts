import type { Context } from "hono";
import { AttachmentRefused } from "../../../../core/contract/attachments.js";
import { hasCode, messageOf } from "../../../../core/contract/errors.js";
import { requestOf } from "../../http/bodies.js";
import { failWith } from "../../http/failures.js";
import type { Problems } from "../../http/form.js";
import type { TesterLimits } from "../../http/rate-limit.js";
import { FILE_KINDS, type FileKind } from "../../uploads/clean.js";
import { FILE_FIELDS, readUpload, type Upload } from "../../uploads/read-upload.js";
import type { FormState } from "../../views/fields.js";
import type { Site } from "../site.js";
import { explainToTester, type TesterPage, testerPage } from "./page.js";

interface Post<Target> {
  /** Finds what the link opens. */
  open: () => Promise<Target>;
  check: (page: TesterPage, upload: Upload, target: Target) => Problems | undefined;
  store: (page: TesterPage, upload: Upload, target: Target) => Promise<Response>;
  /** Shows the form again. There is no target if the link is dead or the database is away. */
  again: (page: TesterPage, upload: Upload, state: FormState, target?: Target) => Promise<Response>;
}

export type TakePost = ReturnType<typeof testerPosts>;

/** Takes a post from a tester. Whatever goes wrong, the form comes back with its text and good files. */
export function testerPosts({ bodies, log, publicUrl }: Site, limits: TesterLimits) {
  async function clean(context: Context, kind: FileKind, file: Buffer, name: string) {
    try {
      await limits.files.count(context);
      return await FILE_KINDS[kind].clean(file, name);
    } catch (error) {
      if (error instanceof AttachmentRefused) throw error;
      if (!hasCode(error, "rate_limited"))
        log.error(`The ${kind} decoder failed: ${messageOf(error)}`);
      throw new AttachmentRefused("busy");
    }
  }

  return async <Target>(context: Context, { open, check, store, again }: Post<Target>) => {
    const page = testerPage(context, publicUrl);
    const { refusals } = page.messages.screenshots;
    const [opened] = await Promise.allSettled([open()]);
    const target = opened.status === "fulfilled" ? opened.value : undefined;
    // Only those who have a link may put the decoder to work.
    const isStranger = opened.status === "rejected" && hasCode(opened.reason, "not_found");
    const options = {
      bodies,
      request: requestOf(context),
      clean: isStranger ? undefined : clean.bind(undefined, context),
    };

    return readUpload(options, async (upload) => {
      let ofFiles: Problems | undefined;
      for (const { kind, name, reason } of upload.refused) {
        const field = FILE_FIELDS[kind].chosen;
        const lines = [ofFiles?.[field] ?? [], `${name}: ${refusals[reason]}`].flat();
        ofFiles = { ...ofFiles, [field]: lines.join("\n") };
      }
      try {
        if (opened.status === "rejected") throw opened.reason;
        if (upload.failure) throw upload.failure;
        // The script posts the form to change its language without losing the files.
        if (context.req.query("unsent"))
          return await again(page, upload, { problems: ofFiles }, target);
        const problems = { ...check(page, upload, opened.value), ...ofFiles };
        if (Object.keys(problems).length > 0) {
          context.status(400);
          return await again(page, upload, { problems }, target);
        }
        return await limits.posts.countIfDone(context, () => store(page, upload, opened.value));
      } catch (error) {
        const failure = failWith(context, log, error);
        const state =
          failure instanceof AttachmentRefused
            ? {
                problems: {
                  [FILE_FIELDS[failure.reason === "tooManyLogs" ? "log" : "image"].chosen]:
                    refusals[failure.reason],
                },
              }
            : { problems: ofFiles, failure: explainToTester(context, page.messages, failure) };
        return again(page, upload, state, target);
      }
    });
  };
}
