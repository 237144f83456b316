import * as z from "zod";
import { IMAGE_TYPES } from "../../../core/contract/attachments.js";
import { ERROR_CODES } from "../../../core/contract/errors.js";
import { recordSchemas } from "../../../core/contract/records.js";
import { NAME, VERSION } from "../../../runtime/package.js";
import { ROUTED, type Routed } from "./routed.js";

export const API_ROOT = "/api/v1";
export const OPENAPI_FILE = "/openapi.json";
export const OPENAPI_PATH = API_ROOT + OPENAPI_FILE;

const reference = (name: string) => `#/components/schemas/${name}`;
const json = (schema: object) => ({ content: { "application/json": { schema } } });
const response = (description: string, output: string) => ({
  description,
  ...json({ $ref: reference(output) }),
});

const FILES = {
  image: Object.fromEntries(IMAGE_TYPES.map((type) => [type, {}])),
  log: { "text/plain": {} },
};

export function openApiDocument(publicUrl: URL) {
  const paths: Record<string, object> = {};
  for (const routed of ROUTED) {
    const { path, method } = routed.route;
    paths[path] = { ...paths[path], [method]: describe(routed) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: NAME,
      version: VERSION,
      description: `The REST API of a self-hosted ${NAME} tracker. The hosted OpenTester service does not have these routes.`,
    },
    servers: [{ url: new URL(API_ROOT, publicUrl).href }],
    paths,
    components: {
      schemas: outputSchemas(),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function describe({ operation, route, schema, inPath, hasJsonBody, status }: Routed) {
  const { properties = {}, required = [] } = schema;
  const inBody = (name: string) => hasJsonBody && !inPath.includes(name);
  const fields = Object.entries(properties);
  const body = {
    type: "object",
    properties: Object.fromEntries(fields.filter(([name]) => inBody(name))),
    required: required.filter(inBody),
    additionalProperties: false,
  };
  return {
    operationId: operation.name,
    summary: operation.title,
    description: `${operation.description} Needs ${operation.scopes.join(" and ")}.`,
    security: [{ token: operation.scopes }],
    parameters: fields
      .filter(([name]) => !inBody(name))
      .map(([name, field]) => ({
        name,
        in: inPath.includes(name) ? "path" : "query",
        required: required.includes(name),
        schema: field,
      })),
    ...(hasJsonBody && { requestBody: { required: true, ...json(body) } }),
    ...(route.upload && { requestBody: { required: true, content: FILES[route.upload] } }),
    responses: {
      [status]: response("Done", resultName(operation.name)),
      "4XX": response("Refused; the message says what to change", "ErrorResult"),
      "5XX": response("Failed; `retryable` says whether to try again", "ErrorResult"),
    },
  };
}

/** Results are named after their operations, except these, which generated clients already use. */
const RESULT_NAMES: Partial<Record<string, string>> = {
  list_feedback: "FeedbackPage",
  get_feedback: "FeedbackResult",
  set_feedback_status: "FeedbackResult",
  list_change_requests: "ChangeRequestPage",
  get_change_request: "ChangeRequestResult",
  attach_pull_request: "ChangeRequestResult",
};

const resultName = (name: string) =>
  RESULT_NAMES[name] ??
  `${name}_result`.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());

function outputSchemas() {
  const records = recordSchemas();
  const error = z.object({
    code: z.enum(ERROR_CODES),
    message: z.string(),
    retryable: z.boolean(),
  });
  const results = ROUTED.map(
    ({ operation }) => [resultName(operation.name), z.object(operation.output(records))] as const,
  );
  const named = {
    Feedback: records.feedback,
    ChangeRequest: records.changeRequest,
    ErrorResult: z.object({ error }),
    ...Object.fromEntries(results),
  };
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(named)) registry.add(schema, { id });
  const schemas = Object.entries(z.toJSONSchema(registry, { uri: reference }).schemas);
  // A component is named by its place in the document.
  const unnamed = { $schema: undefined, $id: undefined, id: undefined };
  return Object.fromEntries(schemas.map(([name, schema]) => [name, { ...schema, ...unnamed }]));
}
