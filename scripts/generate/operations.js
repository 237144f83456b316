import * as z from "zod";
import { ALL_OPERATIONS } from "../../src/core/contract/operations/all.js";
import { recordSchemas } from "../../src/core/contract/records.js";
import { SCOPES } from "../../src/core/contract/scopes.js";
import { ROUTED } from "../../src/tracker/web/api/routed.js";
import { code, table } from "./markdown.js";

const operations = ALL_OPERATIONS.map(([, operation]) => operation);
const records = recordSchemas();
const codes = (names) => names.map(code).join(", ");

/** What each scope allows besides the tracker's operations. */
const OTHER_USES = {
  "backlog:read": code("get_issue_context"),
  "pull-requests:write": code("open-repo-pull-request"),
  admin: "The admin pages, `/metrics`, and every other scope",
};

function fieldsOf({ properties = {}, required = [] }, path = "") {
  const names = Object.keys(properties).filter((name) => !path.includes(`{${name}}`));
  return codes(names.map((name) => (required.includes(name) ? name : `${name}?`)));
}

function resultOf({ output }) {
  const fields = Object.entries(output(records)).map(([name, schema]) => {
    const [label, { type }] =
      schema.type === "optional" ? [`${name}?`, schema.unwrap()] : [name, schema];
    return type === "array" ? `${label}: []` : label;
  });
  return code(`{${fields.join(", ")}}`);
}

const toolTable = (belongs) =>
  table(
    ["Tool", "Scopes", "Input", "Result"],
    operations
      .filter(belongs)
      .map((one) => [
        code(one.name),
        codes(one.scopes),
        fieldsOf(z.toJSONSchema(one.input, { io: "input" })),
        resultOf(one),
      ]),
  );

const routeRow = ({ operation, route, schema }) => [
  code(`${route.method.toUpperCase()} ${route.path}`),
  codes(operation.scopes),
  [route.upload && `The ${route.upload} file`, fieldsOf(schema, route.path)]
    .filter(Boolean)
    .join(", "),
  resultOf(operation),
];

function scopeRow(scope) {
  const needing = operations.filter(
    (one) => one.audience !== "pages" && one.scopes.includes(scope),
  );
  return [code(scope), OTHER_USES[scope] ?? codes(needing.map(({ name }) => name))];
}

export const operationBlocks = {
  "opentester-tools": toolTable(({ offeredBy }) => offeredBy === "every"),
  "agent-tools": toolTable(
    ({ offeredBy, audience }) => offeredBy === "ours" && audience === "agents",
  ),
  "linker-tools": toolTable(({ audience }) => audience === "linker"),
  routes: table(["Route", "Scopes", "Query or body", "Result"], ROUTED.map(routeRow)),
  scopes: table(["Scope", "Needed for"], SCOPES.map(scopeRow)),
  records: table(
    ["Record", "Fields"],
    [
      ["Report", codes(Object.keys(records.feedback.shape))],
      ["Change request", codes(Object.keys(records.changeRequest.shape))],
    ],
  ),
};
