import type { Child } from "hono/jsx";
import { releaseNotes } from "../../../core/linking/release-summary.js";
import { counted } from "../../../core/text/escape.js";
import { newestFirst } from "../../store/paging.js";
import { buildListOf, listBuilds, type ListedBuild } from "../../store/reports/builds.js";
import { selectChangeRequests } from "../../store/reports/change-requests.js";
import { countByVersion } from "../../store/search/filters.js";
import { paths, withQuery } from "../http/paths.js";
import { lastPage, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { ChangeRequestRows } from "../views/rows.js";
import { Badge, Copyable, CopyButton, PullRequestLink, Time, Words } from "../views/text.js";
import { may } from "../views/visitor.js";
import type { Site } from "./site.js";

type BuildList = Awaited<ReturnType<typeof buildListOf>>;

export function addReleases({ pages, db, needs, show }: Site): void {
  pages.get(paths.releases, needs("work-items:read"), async (context) => {
    const { visitor } = context.var;
    const reading = { db, appId: visitor.app.id };
    const all = await listBuilds(reading);
    const page = Math.min(pageNumber.parse(context.req.query("page")), lastPage(all.length));
    const { offset, limit } = rangeOf(page);
    const builds = all.toReversed().slice(offset, offset + limit);
    const names = builds.map(({ name }) => name);
    const reports = may(visitor, "feedback:read") ? await countByVersion(reading, names) : [];
    const cards = [];
    for (const [index, build] of builds.entries()) {
      const list = await buildListOf(reading, build, all);
      cards.push(<BuildCard build={build} list={list} reports={reports[index]} />);
    }
    const landed = selectChangeRequests(reading)
      .where("stage", "=", "merged")
      .where("landed", "=", 1);
    const unbuilt = await newestFirst(landed, rangeOf(1));

    return show(
      context,
      { title: "Releases", section: paths.releases },
      <>
        <h1>Releases</h1>
        {page === 1 && unbuilt.rows.length > 0 && (
          <section class="card">
            <h2 class="card-title">Landed, and in no build yet</h2>
            <ChangeRequestRows changeRequests={unbuilt.rows} />
            {unbuilt.page.total > limit && (
              <p class="card-foot">
                <a href={withQuery(paths.changeRequests, { stage: "merged" })}>
                  And {unbuilt.page.total - limit} more
                </a>
              </p>
            )}
          </section>
        )}
        {cards}
        {all.length === 0 && (
          <p class="card empty">
            No build is recorded yet. The Action or the App records each release of a repository.
          </p>
        )}
        <Pager
          page={page}
          total={all.length}
          link={(to) => withQuery(paths.releases, { page: to })}
        />
      </>,
    );
  });
}

interface BuildProps {
  build: ListedBuild;
  list: BuildList;
  /** How many reports name it as their version. Undefined if the visitor may not read them. */
  reports: number | undefined;
}

function BuildCard({ build, list, reports }: BuildProps) {
  const { previous } = list;
  const notes = releaseNotes(list);
  return (
    <section class="card padded stack">
      <header class="record-head">
        <h2>
          <Words text={build.name} />
        </h2>
        <p class="meta">
          {build.isPrerelease && <Badge state="in_review" label="Pre-release" />}
          <span>{build.repository}</span>
          <Time at={build.at} />
          {previous && (
            <span>
              Compared with <Words text={previous.name} />
            </span>
          )}
          {reports !== undefined && (
            <a href={withQuery(paths.inbox, { version: build.name })}>
              {counted(reports, "report")} from it
            </a>
          )}
        </p>
      </header>
      <Fixes heading="Fixed" fixes={list.fixed} none={<p class="muted">No new fixes.</p>} />
      <Fixes heading="Taken back" fixes={list.takenBack} />
      <Fixes heading="Not known to be in it" fixes={list.unknown} />
      {notes && (
        <details class="notes">
          <summary>Release notes</summary>
          <Copyable>{notes}</Copyable>
          <CopyButton />
        </details>
      )}
    </section>
  );
}

function Fixes({
  heading,
  fixes,
  none,
}: {
  heading: string;
  fixes: BuildList["fixed"];
  none?: Child;
}) {
  if (fixes.length === 0) return <>{none}</>;
  return (
    <div class="fixes">
      <h3>{heading}</h3>
      <ul>
        {fixes.map(({ id, title, pullRequestUrl }) => (
          <li>
            <a href={paths.changeRequest(id)}>
              <Words text={title} />
            </a>{" "}
            <span class="hint">{pullRequestUrl && <PullRequestLink url={pullRequestUrl} />}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
