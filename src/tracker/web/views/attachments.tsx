import type { Child } from "hono/jsx";
import * as limits from "../../../core/contract/attachments.js";
import type { StoredAttachment } from "../../store/reports/attachments.js";
import { useMessages } from "../languages/index.js";
import type { FileKind } from "../uploads/clean.js";
import { FILE_FIELDS, keptValue, type NamedFile } from "../uploads/read-upload.js";
import { FieldFrame, type FormState } from "./fields.js";
import { Words } from "./text.js";

/** A file that a form carries. One that was sent with an earlier report starts unticked. */
export type KeptFile = NamedFile & { wasSent?: boolean };

type FieldsProps = FormState & { kept?: KeptFile[] };

export const AttachmentFields = (props: FieldsProps) => (
  <>
    <FileField kind="image" {...props} />
    <FileField kind="log" {...props} />
  </>
);

/** No page can fill a file input, so a refused form carries its good files in tick boxes. */
function FileField({ kind, kept: all = [], problems }: FieldsProps & { kind: FileKind }) {
  const { fields, screenshots } = useMessages();
  const { refusals } = screenshots;
  const isLog = kind === "log";
  const name = FILE_FIELDS[kind].chosen;
  const kept = all.filter(({ logName }) => !!logName === isLog);
  const field = { name, label: fields[name], hint: isLog ? screenshots.logHint : screenshots.hint };
  return (
    <FieldFrame field={field} problems={problems}>
      {(control) => (
        <>
          <input
            {...control}
            type="file"
            multiple
            // Logs have too many extensions to list.
            accept={isLog ? undefined : limits.IMAGE_TYPES.join()}
            data-most={isLog ? limits.MOST_LOGS : limits.MOST_SCREENSHOTS}
            data-largest={isLog ? limits.LARGEST_LOG : limits.LARGEST_IMAGE}
            data-too-many={isLog ? refusals.tooManyLogs : refusals.tooMany}
            data-too-large={isLog ? refusals.logTooLarge : refusals.tooLarge}
            data-recording={refusals.recording}
            data-remove={screenshots.remove}
          />
          {kept.length > 0 && (
            <fieldset class="kept">
              <legend class="hint">{screenshots.kept}</legend>
              {kept.map((file, index) => (
                <label class="option">
                  <input
                    type="checkbox"
                    name={FILE_FIELDS[kind].kept}
                    value={keptValue(file)}
                    checked={!file.wasSent}
                  />
                  {!isLog && <img src={dataUrl(file)} alt="" />}
                  <Words text={file.name || screenshots.numbered(index + 1)} />
                </label>
              ))}
            </fieldset>
          )}
        </>
      )}
    </FieldFrame>
  );
}

const dataUrl = ({ data }: KeptFile) =>
  `data:${limits.SCREENSHOT_TYPE};base64,${data.toString("base64")}`;

interface AttachmentsProps {
  attachments: StoredAttachment[];
  pathOf: (file: StoredAttachment) => string;
  below?: (file: StoredAttachment) => Child;
}

export function Attachments({ attachments, pathOf, below }: AttachmentsProps) {
  const { fields, screenshots } = useMessages();
  const list = (heading: string, files: StoredAttachment[]) =>
    files.length > 0 && (
      <section class="passage">
        <h2>{heading}</h2>
        <ul class="gallery">
          {files.map((file, index) => (
            <li>
              <a href={pathOf(file)}>
                {file.logName ? (
                  <Words text={`${file.logName} (${Math.ceil(file.bytes / 1024)} KB)`} />
                ) : (
                  <img src={pathOf(file)} alt={screenshots.numbered(index + 1)} />
                )}
              </a>
              {below?.(file)}
            </li>
          ))}
        </ul>
      </section>
    );
  return (
    <>
      {list(
        fields.screenshots,
        attachments.filter(({ logName }) => !logName),
      )}
      {list(
        fields.logs,
        attachments.filter(({ logName }) => logName),
      )}
    </>
  );
}
