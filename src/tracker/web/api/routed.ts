import * as z from "zod";
import { localInputOf } from "../../../core/contract/operation.js";
import { ALL_OPERATIONS } from "../../../core/contract/operations/all.js";

export const PATH_FIELD = /\{(\w+)\}/g;

/** The operations that have a route, each with the JSON Schema of its input. */
export const ROUTED = ALL_OPERATIONS.flatMap(([method, operation]) => {
  const { route } = operation;
  if (!route) return [];
  const schema = z.toJSONSchema(route.upload ? operation.input : localInputOf(operation), {
    io: "input",
  });
  const inPath = Array.from(route.path.matchAll(PATH_FIELD), ([, name]) => name);
  const status = route.method === "post" ? (201 as const) : (200 as const);
  const hasJsonBody =
    !route.upload &&
    route.method !== "get" &&
    Object.keys(schema.properties ?? {}).some((name) => !inPath.includes(name));
  return [{ method, operation, route, schema, inPath, hasJsonBody, status }];
});

export type Routed = (typeof ROUTED)[number];
