import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  secretFile
} from "./chunk-MKZQBD7Q.js";
import {
  randomSecret
} from "./chunk-JAEJMHS6.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/sealing.ts
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
var CIPHER = "aes-256-gcm";
var OPTIONS = { authTagLength: 16 };
var AGAIN = {
  binding: '"repo bind" had, or run that command again',
  webhook: '"webhook add" had, or run that command again',
  client: "it had when the client registered, or connect the client again",
  subscription: "it had when the tester turned notifications on"
};
var derive = (secret, label = "bindings") => Buffer.from(hkdfSync("sha256", secret.trim(), "", `opentester-link ${label}`, 32));
function sealer(setting) {
  const file = secretFile("encryption-key");
  const existing = () => setting ?? file.read();
  return {
    /** 32 secret bytes for another purpose, which every instance derives alike. */
    keyFor: (label) => derive(existing() ?? file.create(randomSecret()), label),
    seal(text, recordId) {
      const key = derive(existing() ?? file.create(randomSecret()));
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key, nonce, OPTIONS).setAAD(Buffer.from(recordId));
      const data = Buffer.concat([cipher.update(text), cipher.final()]);
      return [nonce, cipher.getAuthTag(), data].map((part) => part.toString("base64url")).join(".");
    },
    open(sealed, recordId, record = "binding") {
      const key = derive(existing() ?? "");
      const part = (index) => Buffer.from(sealed.split(".")[index] ?? "", "base64url");
      try {
        const cipher = createDecipheriv(CIPHER, key, part(0), OPTIONS);
        cipher.setAAD(Buffer.from(recordId)).setAuthTag(part(1));
        return Buffer.concat([cipher.update(part(2)), cipher.final()]).toString();
      } catch {
        throw new Failure(
          "unauthorized",
          `The ${record} was encrypted with another key. Give serve the encryption-key that ${AGAIN[record]}.`
        );
      }
    }
  };
}

export {
  sealer
};
