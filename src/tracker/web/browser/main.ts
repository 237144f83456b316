// The pages' one script. It adds comforts, and every page works without it.
import { addCopyButton, selectOnFocus } from "./copy.js";
import { forgetSentDrafts, keepDraft } from "./drafts.js";
import { carryFiles, collectFiles } from "./files.js";
import { offerNotifications } from "./notify.js";
import { sendOnce } from "./send-once.js";
import { forgetAllTicks, forgetTicks, keepTicks } from "./ticks.js";

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The selector decides it.
const all = <Found extends HTMLElement>(selector: string, apply: (found: Found) => void) =>
  document.querySelectorAll<Found>(selector).forEach(apply);

all("form[method=post]", sendOnce);
all("[data-copy]", addCopyButton);
all(".copyable", selectOnFocus);
all("input[data-largest]", collectFiles);
all(".languages a", carryFiles);
all("[data-push-key]", (section) => void offerNotifications(section));
forgetSentDrafts();
all("form[data-draft]", keepDraft);
all("[data-untick]", forgetTicks);
all("[data-untick-all]", forgetAllTicks);
all("form[data-ticks]", keepTicks);
