import type { Child } from "hono/jsx";
import * as limits from "../../../core/contract/screenshots.js";
import { useMessages } from "../languages/index.js";
import { KEPT_IMAGES, keptValue, type NamedImage, NEW_IMAGES } from "../uploads/read-upload.js";
import { FieldFrame, type FormState } from "./fields.js";
import { Words } from "./text.js";

/** A file that a form carries. One that was sent with an earlier report starts unticked. */
export type KeptFile = NamedImage & { wasSent?: boolean };

/** No page can fill a file input, so a refused form carries its good images in tick boxes. */
export function ScreenshotsField({ kept = [], problems }: FormState & { kept?: KeptFile[] }) {
  const { fields, screenshots } = useMessages();
  const field = { name: NEW_IMAGES, label: fields.screenshots, hint: screenshots.hint };
  return (
    <FieldFrame field={field} problems={problems}>
      {(control) => (
        <>
          <input
            {...control}
            type="file"
            multiple
            accept={limits.IMAGE_TYPES.join()}
            data-most={limits.MOST_SCREENSHOTS}
            data-largest={limits.LARGEST_IMAGE}
            data-remove={screenshots.remove}
            data-too-many={screenshots.refusals.tooMany}
            data-too-large={screenshots.refusals.tooLarge}
          />
          {kept.length > 0 && (
            <fieldset class="kept">
              <legend class="hint">{screenshots.kept}</legend>
              {kept.map((image, index) => (
                <label class="option">
                  <input
                    type="checkbox"
                    name={KEPT_IMAGES}
                    value={keptValue(image)}
                    checked={!image.wasSent}
                  />
                  <img
                    src={`data:${limits.SCREENSHOT_TYPE};base64,${image.data.toString("base64")}`}
                    alt=""
                  />
                  <Words text={image.name || screenshots.numbered(index + 1)} />
                </label>
              ))}
            </fieldset>
          )}
        </>
      )}
    </FieldFrame>
  );
}

interface GalleryProps {
  screenshots: limits.Screenshot[];
  pathOf: (screenshot: limits.Screenshot) => string;
  below?: (screenshot: limits.Screenshot) => Child;
}

export function Gallery({ screenshots, pathOf, below }: GalleryProps) {
  const messages = useMessages();
  if (screenshots.length === 0) return null;
  return (
    <section class="passage">
      <h2>{messages.fields.screenshots}</h2>
      <ul class="gallery">
        {screenshots.map((screenshot, index) => (
          <li>
            <a href={pathOf(screenshot)}>
              <img src={pathOf(screenshot)} alt={messages.screenshots.numbered(index + 1)} />
            </a>
            {below?.(screenshot)}
          </li>
        ))}
      </ul>
    </section>
  );
}
