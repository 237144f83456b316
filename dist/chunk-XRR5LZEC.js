import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RECORD_SETTINGS,
  addRecordSettings
} from "./chunk-PATFMO7B.js";
import {
  OPERATIONS
} from "./chunk-AUB3PHGU.js";
import {
  jsonOption
} from "./chunk-QXLJJMYG.js";
import {
  unchecked
} from "./chunk-XOI3UNHS.js";
import {
  numeric
} from "./chunk-OPVZSNON.js";
import {
  toJSONSchema
} from "./chunk-PEGJRCJP.js";

// src/apps/cli/shared/operation-command.ts
var flagOf = (field) => field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
function inputOf(options) {
  const others = [...RECORD_SETTINGS, "json", "csv"];
  const fields = Object.entries(options).filter(([name]) => !others.includes(flagOf(name)));
  return unchecked(Object.fromEntries(fields));
}
function runsOperation(command, method, shown) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  const { properties = {} } = toJSONSchema(OPERATIONS[method].input, { io: "input" });
  for (const [field, schema] of Object.entries(properties)) {
    if (field !== shown.argument) addFlag(command, field, schema);
  }
  command.addOption(jsonOption()).action(async (argument, options) => {
    const input = inputOf({ ...options, [shown.argument]: argument });
    const result = await withRecords((tracker) => tracker[method](input));
    print(options, result, shown.lines(result));
  });
}
function addFlag(command, field, { type, description, enum: choices }) {
  const flag = `--${flagOf(field)}`;
  const help = description ?? choices?.join(", ") ?? "";
  if (type === "boolean") command.option(flag, help);
  else if (type === "integer") command.option(`${flag} <number>`, help, numeric);
  else command.option(`${flag} ${type === "array" ? "<values...>" : "<value>"}`, help);
}

export {
  inputOf,
  runsOperation
};
