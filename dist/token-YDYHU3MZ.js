import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addAppSettings
} from "./chunk-PATFMO7B.js";
import {
  table
} from "./chunk-MUHHPFC5.js";
import {
  withApp
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import {
  createToken,
  listTokens,
  revokeToken,
  tokenState
} from "./chunk-K5ZOBSXK.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import {
  SCOPES,
  TOKEN_PRESETS,
  withPreset
} from "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import {
  Option
} from "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import {
  numeric
} from "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/token.ts
function addToken(program) {
  const group = program.command("token").description("Manage an app's access tokens");
  addCreate(group.command("create").description("Create a token, which is shown once"));
  addList(group.command("list").description("List the tokens"));
  addRevoke(group.command("revoke <id>").description("Revoke a token"));
}
function addCreate(command) {
  const { print, warn } = command.terminal;
  const read = addAppSettings(command);
  command.requiredOption("--name <name>", "Who uses it. Keep the name when you rotate a token").addOption(
    new Option("--preset <use>", "The scopes for this use. --scope adds to them").choices(
      Object.keys(TOKEN_PRESETS)
    )
  ).option("--scope <scope...>", `One or more of: ${SCOPES.join(", ")}`).option("--expires-in-days <days>", "Unset: it does not expire", numeric).addOption(jsonOption()).action(async (options) => {
    const { name, preset = "", scope = [], expiresInDays } = options;
    const scopes = withPreset(
      preset,
      scope.flatMap((entry) => entry.split(","))
    );
    if (scopes.length === 0) throw new InputError("Give --preset or --scope.");
    const input = { name, scopes, expiresInDays };
    const created = await withApp(read(), ({ db }, app) => createToken(db, app.id, input));
    print(options, created, [created.token]);
    if (!options.json) warn("Copy the token now: only its hash is stored.");
  });
}
function addList(command) {
  const { print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (options) => {
    const tokens = await withApp(read(), ({ db }, app) => listTokens(db, app.id));
    const rows = tokens.map((token) => [
      token.id,
      tokenState(token),
      token.prefix ? `${token.prefix}\u2026` : "unknown",
      token.lastUsedAt ?? (token.prefix ? "never" : "unknown"),
      token.expiresAt ?? "never",
      token.scopes.join(" "),
      token.name
    ]);
    const none = 'No tokens yet. Make one with "opentester-link token create".';
    const header = ["ID", "STATE", "PREFIX", "LAST USED", "EXPIRES", "SCOPES", "NAME"];
    print(options, { tokens }, table(header, rows, none));
  });
}
function addRevoke(command) {
  const { print } = command.terminal;
  const read = addAppSettings(command);
  command.addOption(jsonOption()).action(async (id, options) => {
    const revoked = await withApp(read(), ({ db }, app) => revokeToken(db, app.id, id));
    print(options, revoked, [`Revoked the token ${revoked.name}.`]);
  });
}
export {
  addToken
};
