import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/store/secrets.ts
import { createHash, randomBytes } from "node:crypto";
var randomSecret = () => randomBytes(32).toString("base64url");
var hashSecret = (secret) => createHash("sha256").update(secret).digest("hex");

export {
  randomSecret,
  hashSecret
};
