import { gcpMetadata, GoogleAuth } from "google-auth-library";
import { Failure } from "../../core/contract/errors.js";

/** Gives the headers that authorise a request: the token, and the quota project if there is one. */
export type Credentials = () => Promise<Headers>;

/** Application Default Credentials. The library keeps the token until it expires. */
export function defaultCredentials(): Credentials {
  const newAuth = () =>
    new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
  let auth = newAuth();
  return () =>
    auth.getRequestHeaders().catch((cause: unknown) => {
      // The library would keep the credentials that failed, and that it found no metadata server.
      auth = newAuth();
      gcpMetadata.resetIsAvailableCache();
      // The library's message may quote the credentials file.
      const message =
        "Could not get a Google token from Application Default Credentials. Run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS, and check the network.";
      throw new Failure("unauthorized", message, { cause });
    });
}
