import * as z from "zod";
import { ALL_OPERATIONS } from "../../src/core/contract/operations/all.js";
import { recordSchemas } from "../../src/core/contract/records.js";
import { ROUTED } from "../../src/tracker/web/api/routed.js";
import { code, table } from "./markdown.js";

const operations = ALL_OPERATIONS.map(([, operation]) => operation);
const records = recordSchemas();
const codes = (names) => names.map(code).join(", ");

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

/** A route that is a tool too has that tool's scopes and fields, so only its name is given. */
const routeRow = ({ operation, route, schema }) => [
  code(`${route.method.toUpperCase()} ${route.path}`),
  ...(operation.audience === "agents"
    ? [code(operation.name)]
    : [
        codes(operation.scopes),
        [route.upload && `The ${route.upload} file`, fieldsOf(schema, route.path)]
          .filter(Boolean)
          .join(", "),
        resultOf(operation),
      ]),
];
const routeRows = (audience) =>
  ROUTED.filter(({ operation }) => operation.audience === audience).map(routeRow);

export const operationBlocks = {
  "opentester-tools": toolTable(({ offeredBy }) => offeredBy === "every"),
  "agent-tools": toolTable(
    ({ offeredBy, audience }) => offeredBy === "ours" && audience === "agents",
  ),
  "tool-routes": table(["Route", "Tool"], routeRows("agents")),
  routes: table(["Route", "Scopes", "Query or body", "Result"], routeRows("scripts")),
  records: table(
    ["Record", "Fields"],
    [
      ["Report", codes(Object.keys(records.feedback.shape))],
      ["Change request", codes(Object.keys(records.changeRequest.shape))],
    ],
  ),
};
