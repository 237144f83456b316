import { createHash, randomBytes } from "node:crypto";

export const randomSecret = () => randomBytes(32).toString("base64url");

/** Our secrets are 256 random bits, so a fast unsalted hash is enough. */
export const hashSecret = (secret: string) => createHash("sha256").update(secret).digest("hex");

/** An ID in the form of a UUID, which is the same whenever the parts are. */
export const derivedId = (...parts: unknown[]) =>
  hashSecret(JSON.stringify(parts)).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,
    "$1-$2-8$3-8$4-$5",
  );
