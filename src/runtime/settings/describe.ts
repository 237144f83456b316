import { type SettingName, settingsSchema } from "./schema.js";

/** A setting as help and docs show it, taken from its schema. */
export function describeSetting(name: SettingName) {
  const schema = settingsSchema.shape[name];
  const fallback = schema.parse(undefined);
  return {
    description: schema.description ?? "",
    /** Empty if there is none. */
    fallback: [fallback ?? []].flat().join(", "),
    isSwitch: typeof schema.safeParse(true).data === "boolean",
  };
}
