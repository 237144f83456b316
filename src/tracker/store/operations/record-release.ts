import type { Checked } from "../../../core/contract/operations/all.js";
import { MOST_TAGS_KEPT } from "../../../core/contract/operations/record-release.js";
import { selectChangeRequests, toRecords } from "../change-requests.js";
import { allowMarking } from "../stages/mark-reports.js";
import { readRelated, selectPullRequests, updatePullRequests } from "../stages/pull-requests.js";
import { updateRelated } from "../stages/update-stages.js";
import { may, type Writing } from "../write.js";

type Release = Checked<"recordRelease">;

export async function recordRelease(writing: Writing, release: Release) {
  const { repositoryId, tag, version, publishedAt, contains, lacks } = release;
  const markRefused = release.markFixed && !may(writing, "feedback:write");
  const merged = async (numbers: number[]) =>
    numbers.length === 0
      ? []
      : selectPullRequests(writing, repositoryId)
          .where("state", "=", "merged")
          .where("number", "in", numbers)
          .execute();

  for (const { number, notIn } of await merged(lacks)) {
    const tags = JSON.parse(notIn) as string[];
    if (tags.includes(tag)) continue;
    await updatePullRequests(writing, repositoryId, [number])
      .set({ notIn: JSON.stringify([...tags, tag].slice(-MOST_TAGS_KEPT)) })
      .execute();
  }

  const numbers = (await merged(contains)).map(({ number }) => number);
  if (numbers.length > 0) {
    await updatePullRequests(writing, repositoryId, numbers)
      .set({ releaseTag: tag, releasedIn: version, releasedAt: publishedAt })
      .where((eb) =>
        eb.or([
          eb("releaseTag", "is", null),
          eb("releaseTag", "=", tag),
          eb("releasedAt", ">", publishedAt),
        ]),
      )
      .execute();
    if (release.markFixed && !markRefused)
      await allowMarking(writing, repositoryId, numbers, { withOlderLinks: false });
    await updateRelated(writing, await readRelated(writing, repositoryId, numbers));
  }
  const changeRequests = may(writing, "work-items:read") ? await releasedBy(writing, release) : [];
  return { changeRequests, markRefused };
}

/** Those of this repository, and those elsewhere whose last part it released. */
async function releasedBy(writing: Writing, { repositoryId, tag }: Release) {
  const contained = selectPullRequests(writing, repositoryId)
    .where("releaseTag", "=", tag)
    .clearSelect();
  const released = selectChangeRequests(writing)
    .where("stage", "=", "released")
    .where("releasedIn", "in", contained.select("releasedIn"))
    .where("releasedAt", "in", contained.select("releasedAt"));
  const roots = released.where("repositoryId", "=", repositoryId).clearSelect().select("rootId");
  const rows = await released.where("rootId", "in", roots).orderBy("seq").execute();
  return toRecords(writing.db, rows);
}
