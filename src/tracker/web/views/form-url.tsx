import { isLoopback } from "../../../runtime/settings/values.js";
import { Copyable, CopyButton } from "./text.js";

export const FormUrl = ({ url }: { url: URL }) => (
  <>
    <Copyable>{url.href}</Copyable>
    <CopyButton />
    {isLoopback(url.hostname) && (
      <p class="hint">
        This address works only on the server’s own machine. For testers elsewhere, set{" "}
        <code>public-url</code>, as <code>docs/self-hosting.md</code> describes.
      </p>
    )}
  </>
);
