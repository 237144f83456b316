import { Option } from "commander";
import { InputError } from "../../../core/contract/errors.js";
import { numeric } from "../../../core/contract/fields.js";
import { SCOPES, TOKEN_PRESETS, withPreset } from "../../../core/contract/scopes.js";
import {
  createToken,
  listTokens,
  revokeToken,
  tokenState,
} from "../../../tracker/store/access/tokens.js";
import { addAppSettings } from "../shared/app-settings.js";
import { withApp } from "../shared/connect.js";
import { type JsonOption, jsonOption } from "../shared/flags.js";
import { table } from "../shared/output.js";
import type { Command } from "../shared/terminal.js";

export function addToken(program: Command): void {
  const group = program.command("token").description("Manage an app's access tokens");
  addCreate(group.command("create").description("Create a token, which is shown once"));
  addList(group.command("list").description("List the tokens"));
  addRevoke(group.command("revoke <id>").description("Revoke a token"));
}

interface CreateOptions extends JsonOption {
  name: string;
  preset?: string;
  scope?: string[];
  expiresInDays?: unknown;
}

function addCreate(command: Command): void {
  const { print, warn } = command.terminal;
  const read = addAppSettings(command);
  command
    .requiredOption("--name <name>", "Who uses it. Keep the name when you rotate a token")
    .addOption(
      new Option("--preset <use>", "The scopes for this use. --scope adds to them").choices(
        Object.keys(TOKEN_PRESETS),
      ),
    )
    .option("--scope <scope...>", `One or more of: ${SCOPES.join(", ")}`)
    .option("--expires-in-days <days>", "Unset: it does not expire", numeric)
    .addOption(jsonOption())
    .action(async (options: CreateOptions) => {
      const { name, preset = "", scope = [], expiresInDays } = options;
      const scopes = withPreset(
        preset,
        scope.flatMap((entry) => entry.split(",")),
      );
      if (scopes.length === 0) throw new InputError("Give --preset or --scope.");
      const input = { name, scopes, expiresInDays };
      const created = await withApp(read(), ({ db }, app) => createToken(db, app.id, input));
      print(options, created, [created.token]);
      if (!options.json) warn("Copy the token now: only its hash is stored.");
    });
}

function addList(command: Command): void {
  const { print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (options: JsonOption) => {
    const tokens = await withApp(read(), ({ db }, app) => listTokens(db, app.id));
    const rows = tokens.map((token) => [
      token.id,
      tokenState(token),
      token.prefix ? `${token.prefix}…` : "unknown",
      token.lastUsedAt ?? (token.prefix ? "never" : "unknown"),
      token.expiresAt ?? "never",
      token.scopes.join(" "),
      token.name,
    ]);
    const none = 'No tokens yet. Make one with "opentester-link token create".';
    const header = ["ID", "STATE", "PREFIX", "LAST USED", "EXPIRES", "SCOPES", "NAME"];
    print(options, { tokens }, table(header, rows, none));
  });
}

function addRevoke(command: Command): void {
  const { print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (id: string, options: JsonOption) => {
    const revoked = await withApp(read(), ({ db }, app) => revokeToken(db, app.id, id));
    print(options, revoked, [`Revoked the token ${revoked.name}.`]);
  });
}
