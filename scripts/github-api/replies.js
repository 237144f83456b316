/** Gives a function that lists the ways in which our schema of a reply departs from GitHub's. */
export function replyChecker({ resolve, shapesOf, operationOf }) {
  /** What we read, and none of GitHub's shapes has. */
  function unknownFields(what, ours, theirs) {
    const inner = (path, schema, pick) => {
      const anyOf = shapesOf(theirs).flatMap((shape) => pick(shape) ?? []);
      return anyOf.length > 0 ? unknownFields(path, schema, { anyOf }) : [`${path} is unknown`];
    };
    return shapesOf(ours).flatMap(({ properties = {}, items }) => [
      ...Object.entries(properties).flatMap(([name, schema]) =>
        inner(`${what}.${name}`, schema, (shape) => shape.properties?.[name]),
      ),
      ...(items ? inner(`${what}[]`, items, (shape) => shape.items) : []),
    ]);
  }

  /** What GitHub may send, and none of our shapes takes. */
  function refusals(what, ours, theirs) {
    if (ours.hasFallback) return [];
    return shapesOf(theirs).flatMap((sent) => {
      const [fewest] = shapesOf(ours)
        .filter((shape) => takesType(shape, sent))
        .map((shape) => refusalsOfShape(what, shape, sent))
        .sort((a, b) => a.length - b.length);
      return fewest ?? [`${what} may be ${sent.type}`];
    });
  }

  function refusalsOfShape(what, ours, sent) {
    const taken = "const" in ours ? [ours.const] : ours.enum;
    if (taken && !sent.enum?.every((value) => taken.includes(value))) {
      return [`${what} may be other than ${taken.join(", ")}`];
    }
    if (ours.items && sent.items) return refusals(`${what}[]`, ours.items, sent.items);
    return Object.entries(ours.properties ?? {}).flatMap(([name, schema]) => {
      const field = sent.properties?.[name];
      const isNeeded = ours.required?.includes(name) && !schema.hasFallback;
      const mayLack = isNeeded && !sent.required?.includes(name);
      return [
        ...(mayLack ? [`${what}.${name} may be absent`] : []),
        ...(field ? refusals(`${what}.${name}`, schema, field) : []),
      ];
    });
  }

  return ({ route, reply }) => {
    const operation = operationOf(route);
    if (!operation) return [`${route}: there is no such route`];
    const anyOf = Object.entries(operation.responses)
      .filter(([status]) => status.startsWith("2"))
      .flatMap(([, response]) => resolve(response).content?.["application/json"]?.schema ?? []);
    return [
      ...unknownFields("reply", reply, { anyOf }),
      ...refusals("reply", reply, { anyOf }),
    ].map((problem) => `${operation.route}: ${problem}`);
  };
}

const takesType = ({ type }, sent) =>
  !type || !sent.type || type === sent.type || (type === "number" && sent.type === "integer");
