import { createContext, type JSX, type PropsWithChildren, useContext } from "hono/jsx";
import { hasScope, type Scope } from "../../../core/contract/scopes.js";
import type { Caller } from "../../store/access/tokens.js";

/** Someone who is signed in. */
export interface Visitor extends Caller {
  session: string;
  csrf: string;
  /** Why its app, the copy of a remote tracker, is not up to date. */
  behind: string[];
}

export const VisitorContext = createContext<Visitor | undefined>(undefined);

/** Only its remote tracker sets the status of a copy's report. */
export const may = (visitor: Visitor | undefined, scope: Scope) =>
  hasScope(visitor?.token.scopes ?? [], scope) &&
  !(scope === "feedback:write" && visitor?.app.follows);

export const useMay = (scope: Scope) => may(useContext(VisitorContext), scope);

type PostFormProps = Omit<JSX.IntrinsicElements["form"], "hidden"> & {
  action: string;
  hidden?: Record<string, string>;
};

/** A form that changes something, and so carries the CSRF token. */
export function PostForm({ hidden, children, ...form }: PropsWithChildren<PostFormProps>) {
  const fields = { csrf: useContext(VisitorContext)?.csrf, ...hidden };
  return (
    <form method="post" {...form}>
      {Object.entries(fields).map(
        ([name, value]) => value && <input type="hidden" name={name} value={value} />,
      )}
      {children}
    </form>
  );
}

/**
 * Enter in a field presses a form's first button, and would send it half written. For a tick box
 * Chromium passes over a disabled button, so a second one follows that sends nothing.
 */
export const IgnoreEnter = () => (
  <>
    <button disabled hidden />
    <button formmethod="dialog" hidden />
  </>
);
