const shellWord = (word: string) =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/**
 * The flags that point a command at this server's data, whatever the reader's own defaults are.
 * PostgreSQL's URL holds a password, so a placeholder that cannot connect stands for it.
 */
export const dataFlags = (databaseFile: string | undefined, appName: string) =>
  `--database ${shellWord(databaseFile ?? "postgres://…")} --app ${shellWord(appName)}`;
