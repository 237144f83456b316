import * as z from "zod";
import { numeric } from "../../../core/contract/fields.js";
import type { Output } from "../../../core/contract/operation.js";
import { type Method, OPERATIONS, type Operations } from "../../../core/contract/operations/all.js";
import { unchecked } from "../../../core/contract/parse.js";
import { addRecordSettings, RECORD_SETTINGS } from "./app-settings.js";
import { type JsonOption, jsonOption } from "./flags.js";
import type { Command } from "./terminal.js";

export type Options = JsonOption & Record<string, unknown>;

const flagOf = (field: string) => field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The options that are an operation's input, rather than settings. */
export function inputOf(options: Options) {
  const others: string[] = [...RECORD_SETTINGS, "json", "csv"];
  const fields = Object.entries(options).filter(([name]) => !others.includes(flagOf(name)));
  return unchecked(Object.fromEntries(fields));
}

type Schema = z.core.JSONSchema.JSONSchema;

interface Shown<M extends Method> {
  /** The input's field that the command's argument fills. Every other field is a flag. */
  argument: keyof Operations[M]["input"]["shape"] & string;
  lines: (result: Output<Operations[M]>) => string[];
}

/** Makes a command of one argument run an operation. */
export function runsOperation<M extends Method>(command: Command, method: M, shown: Shown<M>) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  const { properties = {} } = z.toJSONSchema(OPERATIONS[method].input, { io: "input" });
  for (const [field, schema] of Object.entries(properties)) {
    if (field !== shown.argument) addFlag(command, field, schema as Schema);
  }
  command.addOption(jsonOption()).action(async (argument: unknown, options: Options) => {
    const input = inputOf({ ...options, [shown.argument]: argument });
    const result = await withRecords<object>((tracker) => tracker[method](input));
    print(options, result, shown.lines(result as Output<Operations[M]>));
  });
}

function addFlag(command: Command, field: string, { type, description, enum: choices }: Schema) {
  const flag = `--${flagOf(field)}`;
  const help = description ?? choices?.join(", ") ?? "";
  if (type === "boolean") command.option(flag, help);
  else if (type === "integer") command.option(`${flag} <number>`, help, numeric);
  else command.option(`${flag} ${type === "array" ? "<values...>" : "<value>"}`, help);
}
