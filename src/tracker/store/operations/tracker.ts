import { isDeepStrictEqual } from "node:util";
import type * as z from "zod";
import { Failure } from "../../../core/contract/errors.js";
import { type LocalInput, localInputOf, type Output } from "../../../core/contract/operation.js";
import {
  ALL_OPERATIONS,
  type Checked,
  type Method,
  type Operations,
} from "../../../core/contract/operations/all.js";
import type { Tracker } from "../../../core/contract/operations/tracker.js";
import { parseInput } from "../../../core/contract/parse.js";
import type { Scope } from "../../../core/contract/scopes.js";
import type { App } from "../access/apps.js";
import type { Caller } from "../access/tokens.js";
import type { Db } from "../database.js";
import { type Actor, type ReadAccess, write, type WriteAccess } from "../write.js";
import * as all from "./all.js";

type Implementations = {
  [M in Method]: (
    access: Operations[M]["effect"] extends "reads" ? ReadAccess : WriteAccess,
    input: Checked<M>,
  ) => Promise<Output<Operations[M]>>;
};

const implementations: Implementations = { ...all };

/** A `Tracker` that offers every operation, also those that are not tools. */
export type StoreTracker = Pick<Tracker, "description" | "offers"> & {
  [M in Method]: (input: z.input<LocalInput<Operations[M]>>) => Promise<Output<Operations[M]>>;
};

const NOT_FOLLOWED =
  "This app is a copy of a remote tracker. Set tracker-url or tracker-command to it.";
const SET_IT_THERE =
  "Only the remote tracker sets a report's status. Set it there, or leave a note.";
const NO_TESTERS = "The remote tracker's testers cannot be reached from here. Leave a note.";
const NO_EDITS =
  "The remote tracker cannot edit a change request. Withdraw it, and create another.";

/** What a copy must not pretend to have done: an operation, or one of its fields. */
const REFUSED_ON_COPY: Record<string, string> = {
  createChangeRequest: NOT_FOLLOWED,
  attachPullRequest: NOT_FOLLOWED,
  "recordPullRequest.links": NOT_FOLLOWED,
  addFeedback: "This app is a copy of a remote tracker. Add the report there.",
  createStatusLink: NO_TESTERS,
  setFeedbackStatus: SET_IT_THERE,
  "updateFeedback.status": SET_IT_THERE,
  "updateFeedback.question": NO_TESTERS,
  "updateChangeRequest.title": NO_EDITS,
  "updateChangeRequest.instructions": NO_EDITS,
  "updateChangeRequest.acceptanceCriteria": NO_EDITS,
  "updateChangeRequest.issueIds": NO_EDITS,
};

/** A linker's wish to mark reports fixed is dropped, so that it links and claims no more than that. */
function allowedOnCopy(method: Method, input: object): object {
  const given = Object.entries(input).filter(
    ([, value]) => value !== undefined && !isDeepStrictEqual(value, []),
  );
  const names = [method, ...given.map(([field]) => `${method}.${field}`)];
  const message = names.map((name) => REFUSED_ON_COPY[name]).find(Boolean);
  if (message) throw new Failure("forbidden", `${message} Nothing was changed.`);
  return "markFixed" in input ? { ...input, markFixed: false } : input;
}

/** One app, as one actor sees it. Each method checks its input, and any that writes goes through `write`. */
export function storeTracker(
  db: Db,
  app: Pick<App, "id" | "name" | "follows">,
  actor: Actor = "local",
  scopes?: readonly Scope[],
) {
  const access = { db, appId: app.id, follows: app.follows, actor, scopes };
  const methods = ALL_OPERATIONS.map(([method, operation]) => {
    const run = implementations[method] as (access: ReadAccess, input: unknown) => Promise<object>;
    async function call(input: unknown) {
      const checked = parseInput(localInputOf(operation), input);
      if (operation.effect === "reads") return run(access, checked);
      const allowed = app.follows ? allowedOnCopy(method, checked) : checked;
      return write(access, (writing) => run(writing, allowed));
    }
    return [method, call];
  });
  const description = `the app "${app.name}" on this server`;
  return {
    ...Object.fromEntries(methods),
    description,
    offers: () => Promise.resolve(true),
  } as unknown as StoreTracker;
}

export const actorOf = ({ token }: Caller): Actor => `token:${token.name}`;

/** The tracker of a token's app, acting as that token. */
export const callerTracker = (db: Db, caller: Caller) =>
  storeTracker(db, caller.app, actorOf(caller), caller.token.scopes);
