import { type BodyReferences } from "./reading.js";
/** Finds the change requests that a pull request's body refers to, and the IDs it only holds. */
export declare function readReferences(body: string | null | undefined): BodyReferences;
