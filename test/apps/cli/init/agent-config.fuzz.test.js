import fc from "fast-check";
import { parse } from "jsonc-parser";
import { planAgentConfig } from "../../../../src/apps/cli/init/agent-config.js";
import { clientOf } from "../../../../src/apps/cli/init/clients.js";
import { fuzzOptions } from "../../../support/fuzz.js";
import { repository, TRACKER_URL } from "./repository.js";

const gap = fc.constantFrom(
  "",
  " ",
  "\n",
  "\n\t",
  "\n    ",
  " // a }\n",
  "/* b */",
  "\n/* c\n*/\n",
);
const LAYOUTS = [
  ["{", "}"],
  ["{", '"a"', ":", '"// {"', "}"],
  ["{", '"mcpServers"', ":", "{", "}", ",", "}"],
  ["{", '"a"', ":", "1", ",", '"mcpServers"', ":", "{", '"b"', ":", "{", "}", "}", "}"],
];
const config = fc
  .tuple(
    fc.constantFrom(...LAYOUTS),
    fc.array(gap, { minLength: 15, maxLength: 15 }),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(([tokens, gaps, eol]) =>
    [...tokens, ""]
      .map((token, at) => gaps[at] + token)
      .join("")
      .replaceAll("\n", eol),
  );
const comments = (text) => (text.match(/\/\/ a \}|\/\* [bc]\s+\*\//g) ?? []).sort();

test("any layout of a JSON config keeps its data and comments, and settles at once", () => {
  const repo = repository();
  const wanted = {
    client: clientOf("claude-code"),
    tracker: { url: TRACKER_URL },
    toolVariables: [],
    launcher: [],
  };
  const plan = (text) => (repo.write(".mcp.json", text), planAgentConfig(repo.root, wanted));
  fc.assert(
    fc.property(config, (text) => {
      const { content } = plan(text);
      expect(parse(content)).toMatchObject(parse(text));
      expect(parse(content).mcpServers["opentester-link"].url).toBe(TRACKER_URL);
      expect(comments(content)).toEqual(comments(text));
      expect(plan(content).action).toBe("unchanged");
    }),
    fuzzOptions(400),
  );
});
