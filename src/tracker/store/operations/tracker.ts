import type * as z from "zod";
import { type LocalInput, localInputOf, type Result } from "../../../core/contract/operation.js";
import {
  ALL_OPERATIONS,
  type Checked,
  type Method,
  type Operations,
} from "../../../core/contract/operations/all.js";
import type { Tracker } from "../../../core/contract/operations/tracker.js";
import { parseInput } from "../../../core/contract/parse.js";
import type { Scope } from "../../../core/contract/scopes.js";
import type { App } from "../apps.js";
import type { Db } from "../database.js";
import type { Caller } from "../tokens.js";
import { type Actor, type Reading, write, type Writing } from "../write.js";
import * as implementations from "./all.js";

type Implementations = {
  [M in Method]: (
    access: Operations[M]["effect"] extends "reads" ? Reading : Writing,
    input: Checked<M>,
  ) => Promise<Result<Operations[M]>>;
};

/** A `Tracker` that offers every operation, also those that are not tools. */
export type StoreTracker = Pick<Tracker, "description" | "offers"> & {
  [M in Method]: (input: z.input<LocalInput<Operations[M]>>) => Promise<Result<Operations[M]>>;
};

/** One app, as one actor sees it. Each method checks its input, and any that writes goes through `write`. */
export function storeTracker(
  db: Db,
  app: Pick<App, "id" | "name">,
  actor: Actor = "local",
  scopes?: readonly Scope[],
) {
  const access = { db, appId: app.id, actor, scopes };
  const methods = ALL_OPERATIONS.map(([method, operation]) => {
    const run = (implementations satisfies Implementations)[method] as (
      access: Reading,
      input: unknown,
    ) => Promise<object>;
    async function call(input: unknown) {
      const checked = parseInput(localInputOf(operation), input);
      if (operation.effect === "reads") return run(access, checked);
      return write(access, (writing) => run(writing, checked));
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

/** The tracker of a token's app, acting as that token. */
export const callerTracker = (db: Db, { app, token }: Caller) =>
  storeTracker(db, app, `token:${token.name}`, token.scopes);
