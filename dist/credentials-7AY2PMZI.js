import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure
} from "./chunk-XC4ZPBWL.js";

// src/developer-connect/credentials.ts
import { gcpMetadata, GoogleAuth } from "google-auth-library";
function defaultCredentials() {
  const newAuth = () => new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
  let auth = newAuth();
  return () => auth.getRequestHeaders().catch((cause) => {
    auth = newAuth();
    gcpMetadata.resetIsAvailableCache();
    const message = "Could not get a Google token from Application Default Credentials. Run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS, and check the network.";
    throw new Failure("unauthorized", message, { cause });
  });
}
export {
  defaultCredentials
};
