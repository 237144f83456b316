import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import {
  databaseLocation,
  describeSqlite,
  isPostgresUrl
} from "./chunk-Y5UGUM7T.js";
import {
  OPERATIONS,
  STORE_SETTINGS,
  numeric,
  print,
  toJSONSchema,
  unchecked,
  variableOf,
  warn,
  withLocalTracker
} from "./chunk-XC4ZPBWL.js";

// src/cli/local-settings.ts
function addLocalSettings(command) {
  const read = addSettings(command, STORE_SETTINGS);
  return () => {
    const settings = read();
    const remote = ["tracker-url", "tracker-command"].find((name) => process.env[variableOf(name)]);
    if (remote) {
      const location = databaseLocation(settings.database);
      const used = isPostgresUrl(location) ? "the PostgreSQL database" : describeSqlite(location);
      warn(
        `note: This command uses ${used}, not the tracker that ${remote} names. To reach that one's reports, run it where that tracker's database is.`
      );
    }
    return settings;
  };
}

// src/cli/operation-input.ts
function inputOf(options) {
  const others = [...STORE_SETTINGS, "json", "csv"];
  const fields = Object.entries(options).filter(([name]) => !others.includes(name));
  return unchecked(Object.fromEntries(fields));
}

// src/cli/operation-command.ts
function runsOperation(command, method, shown) {
  const read = addLocalSettings(command);
  const { properties = {} } = toJSONSchema(OPERATIONS[method].input, { io: "input" });
  for (const [field, schema] of Object.entries(properties)) {
    if (field !== shown.argument) addFlag(command, field, schema);
  }
  command.addOption(jsonOption()).action(async (argument, options) => {
    const input = inputOf({ ...options, [shown.argument]: argument });
    const result = await withLocalTracker(read(), (tracker) => tracker[method](input));
    print(options, result, shown.lines(result));
  });
}
function addFlag(command, field, { type, description, enum: choices }) {
  const flag = `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const help = description ?? choices?.join(", ") ?? "";
  if (type === "boolean") command.option(flag, help);
  else if (type === "integer") command.option(`${flag} <number>`, help, numeric);
  else command.option(`${flag} ${type === "array" ? "<values...>" : "<value>"}`, help);
}

export {
  addLocalSettings,
  inputOf,
  runsOperation
};
