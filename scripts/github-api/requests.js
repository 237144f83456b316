import Ajv from "ajv";

/** The version that the description's schemas are for. It has later ones only as patches. */
const DESCRIBED_VERSION = "2022-11-28";

/** Gives a function that lists the ways in which a logged request departs from the description. */
export function requestChecker({ components, resolve, shapesOf, operationOf }) {
  const options = { strict: false, validateFormats: false };
  const [forBodies, forUrls] = [new Ajv(options), new Ajv({ ...options, coerceTypes: "array" })];
  const validators = new Map();

  function invalid(ajv, what, schema, value) {
    if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components }));
    const validate = validators.get(schema);
    return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: what })];
  }

  /** GitHub ignores a field that it does not know, so a misspelt one would do nothing. */
  function unknownFields(what, schema, value) {
    const shapes = shapesOf(schema);
    if (Array.isArray(value)) {
      const items = { anyOf: shapes.flatMap((shape) => shape.items ?? []) };
      return value.flatMap((item) => unknownFields(`${what}[]`, items, item));
    }
    if (
      Object(value) !== value ||
      shapes.some((shape) => shape.additionalProperties && !shape.properties)
    )
      return [];
    return Object.entries(value).flatMap(([name, field]) => {
      const anyOf = shapes.flatMap((shape) => shape.properties?.[name] ?? []);
      return anyOf.length > 0
        ? unknownFields(`${what}.${name}`, { anyOf }, field)
        : [`${what}.${name} is unknown`];
    });
  }

  function urlProblems({ route, pattern, parameters }, sent, searchParams) {
    const names = [...route.matchAll(/\{(.+?)\}/g)].map(([, name]) => name);
    const values = pattern.exec(sent).slice(1).map(decodeURIComponent);
    const given = [
      ...names.map((name, index) => ["path", name, values[index]]),
      ...[...searchParams].map(([name, value]) => ["query", name, value]),
    ];
    const missing = parameters.filter(
      (one) => one.required && one.in === "query" && !searchParams.has(one.name),
    );
    return [
      ...missing.map(({ name }) => `query.${name} is missing`),
      ...given.flatMap(([place, name, value]) => {
        const parameter = parameters.find((one) => one.in === place && one.name === name);
        const what = `${place}.${name}`;
        return parameter ? invalid(forUrls, what, parameter.schema, value) : [`${what} is unknown`];
      }),
    ];
  }

  function bodyProblems({ requestBody }, body) {
    const { required, content } = resolve(requestBody) ?? {};
    const schema = content?.["application/json"]?.schema;
    if (!body) return required ? ["the body is missing"] : [];
    if (!schema) return ["it takes no body"];
    const value = JSON.parse(body);
    return [...invalid(forBodies, "body", schema, value), ...unknownFields("body", schema, value)];
  }

  return ({ method, url, body, client, version }) => {
    const { pathname, searchParams } = new URL(url, "https://api.github.com");
    // GitHub redirects a renamed repository to this form, which the description leaves out.
    const sent = `${method} ${pathname.replace(/^\/repositories\/\d+/, "/repos/owner/repo")}`;
    const operation = operationOf(sent);
    if (!operation) return [`${sent}: there is no such route`];
    // A test's own set-up needs no version.
    const isVersioned = version === DESCRIBED_VERSION || !/octokit/i.test(client);
    return [
      ...(isVersioned ? [] : [`X-GitHub-Api-Version is ${version}, not ${DESCRIBED_VERSION}`]),
      ...urlProblems(operation, sent, searchParams),
      ...bodyProblems(operation, body),
    ].map((problem) => `${operation.route}: ${problem}`);
  };
}
