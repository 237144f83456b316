import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/tracker/store/secrets.ts
import { createHash, randomBytes } from "node:crypto";
var randomSecret = () => randomBytes(32).toString("base64url");
var hashSecret = (secret) => createHash("sha256").update(secret).digest("hex");
var derivedId = (...parts) => hashSecret(JSON.stringify(parts)).replace(
  /^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,
  "$1-$2-8$3-8$4-$5"
);

export {
  randomSecret,
  hashSecret,
  derivedId
};
