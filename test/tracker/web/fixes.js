import { randomInt } from "node:crypto";
import { lifeOf } from "../store/life.js";

/** A change request for a report, and the steps of its pull request as the linker reports them. */
export async function fixFor(app, report) {
  const { id } = await app.changeRequest([report], { title: "Team's own words" });
  const [life, number] = [lifeOf(app), randomInt(1, 1e6)];
  return {
    id,
    close: () => life.record(number, "closed", { references: [id] }),
    merge: (more) => life.record(number, "merged", { references: [id], ...more }),
    release: (version, more) => life.release(1, [number], { version: `v${version}`, ...more }),
    /** A build from before any fix. */
    releaseWithout: (version) => life.release(1, [], { version: `v${version}` }),
  };
}
