import { isLoopback } from "../../../runtime/settings/values.js";
import { Copyable } from "./text.js";

export const FormUrl = ({ url }: { url: URL }) => (
  <>
    <Copyable>{url.href}</Copyable>
    {isLoopback(url.hostname) && (
      <p class="hint">
        This address works only on the server’s own machine. For testers elsewhere, set{" "}
        <code>public-url</code>, as <code>docs/self-hosting.md</code> describes.
      </p>
    )}
  </>
);
