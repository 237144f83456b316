import type { Caller } from "../../store/access/tokens.js";

/** The apps that a person may use, as the form field `app`. */
export const AppChoice = ({ callers, current }: { callers: Caller[]; current: Caller }) => (
  <fieldset>
    <legend>App</legend>
    <div class="pair tight">
      {callers.map(({ app }) => (
        <label class="option">
          <input type="radio" name="app" value={app.id} checked={app.id === current.app.id} />
          {app.name}
        </label>
      ))}
    </div>
  </fieldset>
);
