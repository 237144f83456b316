import type { Context } from "hono";
import { hasCode, messageOf } from "../../../../core/contract/errors.js";
import { ScreenshotRefused } from "../../../../core/contract/screenshots.js";
import { requestOf } from "../../http/bodies.js";
import { failWith } from "../../http/failures.js";
import { rateLimit } from "../../http/rate-limit.js";
import { cleanImage } from "../../uploads/clean-image.js";
import { NEW_IMAGES, readUpload, type Upload } from "../../uploads/read-upload.js";
import type { Problems } from "../../http/form.js";
import type { FormState } from "../../views/fields.js";
import type { Site } from "../site.js";
import { explainToTester, type TesterPage, testerPage } from "./page.js";

const MOST_POSTS = 30;
/** Refused posts do not count as posts, so the work of decoding has a limit of its own. */
const MOST_IMAGES = 300;

interface Post<Target> {
  /** Finds what the link opens. */
  open: () => Promise<Target>;
  check: (page: TesterPage, upload: Upload, target: Target) => Problems | undefined;
  store: (page: TesterPage, upload: Upload, target: Target) => Promise<Response>;
  /** Shows the form again. There is no target if the link is dead or the database is away. */
  again: (page: TesterPage, upload: Upload, state: FormState, target?: Target) => Promise<Response>;
}

export type TakePost = ReturnType<typeof testerPosts>;

/** Takes a post from a tester. Whatever goes wrong, the form comes back with its text and good images. */
export function testerPosts({ bodies, clientOf, log, publicUrl }: Site) {
  const posts = rateLimit(clientOf, MOST_POSTS, "reports");
  const images = rateLimit(clientOf, MOST_IMAGES, "images");

  async function clean(context: Context, file: Buffer) {
    try {
      await images.count(context);
      return await cleanImage(file);
    } catch (error) {
      if (error instanceof ScreenshotRefused) throw error;
      if (!hasCode(error, "rate_limited"))
        log.error(`The image decoder failed: ${messageOf(error)}`);
      throw new ScreenshotRefused("busy");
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
      clean: isStranger ? undefined : (file: Buffer) => clean(context, file),
    };

    return readUpload(options, async (upload) => {
      const refused = upload.refused.map(({ name, reason }) => `${name}: ${refusals[reason]}`);
      const ofImages = refused.length > 0 ? { [NEW_IMAGES]: refused.join("\n") } : undefined;
      try {
        if (opened.status === "rejected") throw opened.reason;
        if (upload.failure) throw upload.failure;
        // The script posts the form to change its language without losing the files.
        if (context.req.query("unsent"))
          return await again(page, upload, { problems: ofImages }, target);
        const problems = { ...check(page, upload, opened.value), ...ofImages };
        if (Object.keys(problems).length > 0) {
          context.status(400);
          return await again(page, upload, { problems }, target);
        }
        return await posts.countIfDone(context, () => store(page, upload, opened.value));
      } catch (error) {
        const failure = failWith(context, log, error);
        const state =
          failure instanceof ScreenshotRefused
            ? { problems: { [NEW_IMAGES]: refusals[failure.reason] } }
            : { problems: ofImages, failure: explainToTester(context, page.messages, failure) };
        return again(page, upload, state, target);
      }
    });
  };
}
