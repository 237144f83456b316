import type * as z from "zod";
import type { RecordSchemas } from "./records.js";
import type { Scope } from "./scopes.js";
interface Route {
    method: "get" | "post" | "put" | "patch" | "delete";
    /** Each `{name}` is a field of the input. The other fields are a GET's query, or else the body. */
    path: string;
    /** The body is a file, which is cleaned and becomes the field of this name. */
    upload?: "image" | "log";
}
/** Who calls an operation decides which doors have it. The pages and the CLI can call them all. */
type Audience = 
/** A listed MCP tool, and a REST route. */
{
    audience: "agents";
    route: Route;
}
/** An MCP tool that is listed only to the Action, the GitHub App and the CLI. */
 | {
    audience: "linker";
    route?: never;
}
/** A REST route. */
 | {
    audience: "scripts";
    route: Route;
}
/** Neither a tool nor a route. */
 | {
    audience: "pages";
    route?: never;
};
/** Something that a tracker does. Tools, routes, clients and the docs' tables are made from these. */
export type Operation = Audience & {
    name: string;
    title: string;
    /** Written for a model if it is a tool. */
    description: string;
    /** A token needs all of these. */
    scopes: readonly Scope[];
    /** `adds` leaves what is there as it is; `changes` may overwrite it. A tool must be safe to repeat. */
    effect: "reads" | "adds" | "changes";
    /** `every` is for OpenTester's six tools. A remote tracker is asked whether it has any other. */
    offeredBy: "every" | "ours";
    input: z.ZodObject;
    /** Replaces `input` for REST, the pages and the CLI, since the six tools' inputs are fixed. */
    localInput?: z.ZodObject;
    /**
     * The result's fields. It is handed the records' schemas, since a remote tracker's records are
     * read with looser ones. A field `image: {mimeType, data}` travels as MCP image content.
     */
    output: (records: RecordSchemas) => z.ZodRawShape;
    /**
     * What `not_found` (by default, a change request) and `conflict` mean from a remote tracker,
     * whose own words may be private.
     */
    refusals?: {
        missing?: string;
        conflict?: string;
    };
};
/** Checks a definition, and keeps its exact type. */
export declare const defineOperation: <const Definition extends Operation>(definition: Definition) => Definition;
export declare const isTool: ({ audience }: Operation) => boolean;
export declare const localInputOf: ({ input, localInput }: Operation) => z.ZodObject<z.core.$ZodLooseShape, z.core.$strip>;
export type LocalInput<Op extends Operation> = Op extends {
    localInput: z.ZodObject;
} ? Op["localInput"] : Op["input"];
export type Output<Op extends Operation> = z.output<z.ZodObject<ReturnType<Op["output"]>>>;
export {};
