export const NAME = "opentester-link";
export const VERSION = "0.2.0";

/** A file that ships with the package. */
export const packageFile = (path: string) =>
  new URL(path, import.meta.resolve(`${NAME}/package.json`));
