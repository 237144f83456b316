import { NAME } from "../../../runtime/package.js";
import { paths } from "../http/paths.js";
import { FormUrl } from "./form-url.js";
import { Copyable, CopyButton } from "./text.js";

const shellWord = (word: string) =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export interface DataPlace {
  /** Undefined on PostgreSQL. */
  databaseFile: string | undefined;
  appName: string;
}

/**
 * A command to run on the server, pointed at this app's data whatever the reader's defaults are.
 * PostgreSQL's URL holds a password, so a placeholder that cannot connect stands for it.
 */
export const Command = ({ words, databaseFile, appName }: DataPlace & { words: string }) => (
  <>
    <Copyable>
      {`${NAME} ${words} --database ${shellWord(databaseFile ?? "postgres://…")} --app ${shellWord(appName)}`}
    </Copyable>
    <CopyButton />
  </>
);

interface FirstStepsProps {
  /** What only an admin is told. */
  admin?: DataPlace & { formUrl: URL };
}

/** What an inbox says before its first report. */
export function FirstSteps({ admin }: FirstStepsProps) {
  return (
    <div class="card padded stack">
      <h2>No reports yet</h2>
      <ol class="steps">
        <li>
          <h3>Send testers to the report form</h3>
          {admin ? (
            <>
              <p>
                They need no account. <a href={admin.formUrl.pathname}>Try it yourself</a>, or share
                the link:
              </p>
              <FormUrl url={admin.formUrl} />
            </>
          ) : (
            <p>They need no account. Ask an admin for its link.</p>
          )}
        </li>
        <li>
          <h3>Or bring the reports that you have</h3>
          {admin ? (
            <>
              <p>
                On the server, import a CSV, TSV or JSON file
                {!admin.databaseFile && ", with your database’s URL filled in"}:
              </p>
              <Command words="feedback import reports.csv" {...admin} />
            </>
          ) : (
            <p>An admin can import a CSV, TSV or JSON file on the server.</p>
          )}
        </li>
        {admin && (
          <li>
            <h3>Let an agent work on them</h3>
            <p>
              <a href={paths.tokens}>Create a token</a> for your coding agent, and another for the
              GitHub Action that links its pull requests.
            </p>
          </li>
        )}
      </ol>
    </div>
  );
}
