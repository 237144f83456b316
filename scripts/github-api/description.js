/** Reads GitHub's OpenAPI description. OpenAPI 3.0's `nullable` becomes plain JSON Schema. */
export function readDescription(json) {
  const document = JSON.parse(json, (_name, value) => {
    if (value?.nullable !== true) return value;
    return { anyOf: [{ ...value, nullable: undefined }, { type: "null" }] };
  });

  const resolve = (node) =>
    node?.$ref
      ? resolve(
          node.$ref
            .split("/")
            .slice(1)
            .reduce((parent, name) => parent[name], document),
        )
      : node;

  const operations = Object.entries(document.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const parameters = (operation.parameters ?? []).map(resolve);
      const takesSlashes = (name) =>
        parameters.find((one) => one.name === name)?.["x-multi-segment"];
      const source = template
        .replaceAll(".", "\\.")
        .replace(/\{(.+?)\}/g, (_all, name) => (takesSlashes(name) ? "(.+)" : "([^/]+)"));
      return {
        ...operation,
        parameters,
        route: `${method.toUpperCase()} ${template}`,
        pattern: new RegExp(`^${method.toUpperCase()} ${source}$`),
        literalLength: template.replace(/\{.+?\}/g, "").length,
      };
    }),
  );
  // /issues/comments must win over /issues/{issue_number}.
  operations.sort((a, b) => b.literalLength - a.literalLength);

  /** The plain shapes that a schema allows, with references, unions and `allOf` worked out. */
  function shapesOf(schema) {
    const { allOf = [], oneOf, anyOf = oneOf, ...own } = resolve(schema);
    const choices = [...allOf.map(shapesOf), ...(anyOf ? [anyOf.flatMap(shapesOf)] : [])];
    return choices.reduce(
      (shapes, options) =>
        shapes.flatMap((shape) => options.flatMap((option) => merge(shape, option))),
      [own.type].flat().map((type) => (type ? { ...own, type } : own)),
    );
  }

  return {
    components: document.components,
    resolve,
    shapesOf,
    /** The operation behind `METHOD /path`, whose path may hold values or `{names}`. */
    operationOf: (route) => operations.find(({ pattern }) => pattern.test(route)),
  };
}

/** The shape that is both of these, if their types allow one. */
function merge(a, b) {
  if (a.type && b.type && a.type !== b.type) return [];
  const properties = (a.properties ?? b.properties) && { ...a.properties, ...b.properties };
  return { ...a, ...b, properties, required: [...(a.required ?? []), ...(b.required ?? [])] };
}
