import { mayHoldId } from "../../../src/core/references/may-hold-id.js";
import { readReferences } from "../../../src/core/references/read.js";
import { A, B, C } from "./ids.js";

const names = { [A]: "A", [B]: "B", [C]: "C" };

/**
 * Tests rows of [body, reading]. In a body, @A stands for an ID. A reading such as "A B:code none"
 * gives the references, the parts, each ignored ID with its reason, then whether it says none.
 */
export function testReadings(title, rows) {
  describe(title, () => {
    test.each(rows)("%j reads as %j", (template, expected) => {
      const body = template.replace(/@([ABC])/g, (_, name) => ({ A, B, C })[name]);
      const { references, parts, ignored, none } = readReferences(body);
      const found = [
        ...references.map((id) => names[id]),
        ...parts.map((id) => `${names[id]}:part`),
        ...ignored.map(
          ({ id, reason, partial }) => `${names[id] ?? id}:${reason}${partial ? "+partial" : ""}`,
        ),
      ];
      expect([...found, ...(none ? ["none"] : [])].join(" ")).toBe(expected);
      if (found.length > 0) expect(mayHoldId(body)).toBe(true);
    });
  });
}

/** Rows for bodies that all read the same. */
export const all = (expected, ...bodies) => bodies.map((body) => [body, expected]);
