import { createHash, randomBytes } from "node:crypto";

export const randomSecret = () => randomBytes(32).toString("base64url");

/** Our secrets are 256 random bits, so a fast unsalted hash is enough. */
export const hashSecret = (secret: string) => createHash("sha256").update(secret).digest("hex");
