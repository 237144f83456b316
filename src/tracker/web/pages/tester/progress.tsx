import type { Progress } from "../../../../core/contract/tester-replies.js";
import type { Messages } from "../../languages/en.js";
import { useMessages } from "../../languages/index.js";
import { Badge } from "../../views/text.js";

const STEPS = ["received", "beingFixed", "fixed"] as const;
/** The status whose colour each step has. */
const COLOURS = {
  received: "open",
  beingFixed: "confirmed",
  onItsWay: "confirmed",
  fixed: "fixed",
  closed: "closed",
};

const nameOf = ({ status }: Messages, { step, fixedIn }: Progress) =>
  fixedIn ? status.fixedIn(fixedIn) : status.progress[step];

function nextStep({ status }: Messages, { step, fixedIn, orLater, isPrereleaseOnly }: Progress) {
  if (!fixedIn) return status.meaning[step];
  if (isPrereleaseOnly) return status.inPrerelease(fixedIn);
  return orLater ? status.updateTo(fixedIn) : status.updateToOnly(fixedIn);
}

/** Whether the tester can tell us by now if the problem is gone. */
export const canCheck = ({ step }: Progress) => step === "fixed" || step === "closed";

export const ProgressBadge = ({ progress }: { progress: Progress }) => (
  <Badge state={COLOURS[progress.step]} label={nameOf(useMessages(), progress)} />
);

export function ProgressCard({ progress }: { progress: Progress }) {
  const messages = useMessages();
  const { status } = messages;
  const { step } = progress;
  return (
    <section class="card padded stack">
      <h2 class="progress-name">{nameOf(messages, progress)}</h2>
      {step !== "closed" && (
        <ol class="progress">
          {STEPS.map((name) => (
            <li
              aria-current={
                name === (step === "onItsWay" ? "beingFixed" : step) ? "step" : undefined
              }
            >
              {status.progress[name]}
            </li>
          ))}
        </ol>
      )}
      <p>{nextStep(messages, progress)}</p>
    </section>
  );
}
