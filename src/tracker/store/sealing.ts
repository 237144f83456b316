import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { Failure } from "../../core/contract/errors.js";
import { secretFile } from "./secret-files.js";
import { randomSecret } from "./secrets.js";

const CIPHER = "aes-256-gcm";
const OPTIONS = { authTagLength: 16 };
const AGAIN = {
  binding: '"repo bind" had, or run that command again',
  webhook: '"webhook add" had, or run that command again',
  client: "it had when the client registered, or connect the client again",
  subscription: "it had when the tester turned notifications on",
};

export type Sealer = ReturnType<typeof sealer>;

// The label is part of every stored key, so it must not change.
const derive = (secret: string, label = "bindings") =>
  Buffer.from(hkdfSync("sha256", secret.trim(), "", `opentester-link ${label}`, 32));

/**
 * Encrypts with `encryption-key`, or else with a key file that is made on first need. A text opens
 * only for the record that it was sealed for.
 */
export function sealer(setting: string | undefined) {
  const file = secretFile("encryption-key");
  const existing = () => setting ?? file.read();
  return {
    /** 32 secret bytes for another purpose, which every instance derives alike. */
    keyFor: (label: string) => derive(existing() ?? file.create(randomSecret()), label),

    seal(text: string, recordId: string): string {
      const key = derive(existing() ?? file.create(randomSecret()));
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key, nonce, OPTIONS).setAAD(Buffer.from(recordId));
      const data = Buffer.concat([cipher.update(text), cipher.final()]);
      return [nonce, cipher.getAuthTag(), data].map((part) => part.toString("base64url")).join(".");
    },

    open(sealed: string, recordId: string, record: keyof typeof AGAIN = "binding"): string {
      const key = derive(existing() ?? "");
      const part = (index: number) => Buffer.from(sealed.split(".")[index] ?? "", "base64url");
      try {
        const cipher = createDecipheriv(CIPHER, key, part(0), OPTIONS);
        cipher.setAAD(Buffer.from(recordId)).setAuthTag(part(1));
        return Buffer.concat([cipher.update(part(2)), cipher.final()]).toString();
      } catch {
        throw new Failure(
          "unauthorized",
          `The ${record} was encrypted with another key. Give serve the encryption-key that ${AGAIN[record]}.`,
        );
      }
    },
  };
}
