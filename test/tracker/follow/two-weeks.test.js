import { FIELD_NAMES, hostedTeam } from "../../support/hosted-team.js";

const idsOf = (records) => records.map(({ id }) => id).sort();
/** The IDs under a heading of a release's summary. */
const listedUnder = (heading, { summary }) =>
  (
    summary
      .split(`## ${heading}`)[1]
      ?.split("## ")[0]
      .match(/[\da-f-]{36}/g) ?? []
  ).sort();

test.each([
  ["like ours", true],
  ["unlike ours", false],
])(
  "two weeks, with fields named %s, end with every unfixed report offered and every shipped one listed",
  async (naming, ownProcess) => {
    const team = await hostedTeam({ names: FIELD_NAMES[naming], ownProcess });
    const { git, file, runAction } = team;
    const reports = Array.from({ length: 25 }, (_, n) => team.report(`Fault ${n}`));
    const [shipped, abandoned, reverted] = [0, 2, 4].map((at) => reports.slice(at, at + 2));
    const [reopened, duplicate] = reports.slice(6);
    const [ana, bo] = await Promise.all([team.agent(), team.agent()]);

    // Both agents want one report, and neither is offered what the other is coding.
    const claim = (agent, claimId) =>
      agent.call("claim_feedback", { issueIds: idsOf(shipped), claimId });
    await claim(ana, "ana");
    expect((await claim(bo, "bo")).error.code).toBe("conflict");
    const first = await file(ana, ...shipped);
    expect(await bo.call("list_unclaimed_feedback")).toMatchObject({ total: 23, waitingTotal: 0 });
    await bo.call("update_feedback", { issueIds: [duplicate.id], duplicateOf: shipped[0].id });

    async function merge({ body }) {
      const pull = git.merge(git.openPull({ body }), "squash");
      expect(await runAction(pull)).toMatchObject({ code: 0, results: [{ outcome: "linked" }] });
      return pull;
    }
    await merge(first);
    const undone = [await file(bo, reverted[0]), await file(bo, reverted[1])];
    const undonePulls = [await merge(undone[0]), await merge(undone[1])];
    await merge(await file(ana, reopened));
    const givenUp = git.openPull({ body: (await file(bo, ...abandoned)).body });
    await runAction(givenUp);
    Object.assign(givenUp, { state: "closed", updatedAt: new Date().toISOString() });

    const firstRelease = await team.publish("v1.0.0");
    expect(listedUnder("Mark these reports fixed", firstRelease)).toEqual(
      idsOf([...shipped, ...reverted, reopened]),
    );
    for (const report of [shipped[0], reverted[0], reopened]) team.setStatus(report, "fixed");

    // In the second week no agent runs while one report is reopened and two fixes are reverted.
    team.setStatus(reopened, "open");
    git.pushRevert(undonePulls[0]);
    await runAction(git.merge(git.revert(undonePulls[1]), "squash"));
    expect(undonePulls[1].comments.at(-1).body).toMatch(/reverted/i);

    async function offered() {
      const { call } = await team.agent();
      const { feedback, retrieval } = await call("list_unclaimed_feedback", { limit: 50 });
      expect(retrieval.warnings).toEqual([]);
      return { feedback, call };
    }
    const unfixed = reports.filter((report) => ![...shipped, duplicate].includes(report));
    const { feedback } = await offered();
    expect(idsOf(feedback)).toEqual(idsOf(unfixed));
    const rowOf = ({ id }) => feedback.find((row) => row.id === id);
    expect([...abandoned, ...reverted, reopened].map(rowOf)).toMatchObject(
      [
        ...Array(2).fill(["open", "abandoned"]),
        ["fixed", "reverted"],
        ["open", "reverted"],
        ["open", "released"],
      ].map(([status, stage]) => ({ status, earlierAttempts: [{ stage }] })),
    );

    // A second fix names the same change request, and is linked as its follow-up.
    await merge(undone[1]);
    const secondRelease = await team.publish("v1.1.0");
    expect(listedUnder("Mark these reports fixed", secondRelease)).toEqual([reverted[1].id]);
    expect(listedUnder("Reopen these reports", secondRelease)).toEqual([reverted[0].id]);
    const last = await offered();
    expect(idsOf(last.feedback)).toEqual(idsOf(unfixed.filter((one) => one !== reverted[1])));
    expect(
      await last.call("get_change_request", { changeRequestId: undone[1].changeRequestId }),
    ).toMatchObject({
      changeRequest: {
        stage: "reverted",
        followUps: [{ followUpKind: "replacement", stage: "released", releasedIn: "v1.1.0" }],
      },
    });
  },
);
