import * as z from "zod";
import type { ToolName } from "../contract/tracker.js";
import { NAME } from "../version.js";
import { offeredTools } from "./call-tool.js";
import type { Connection } from "./connection.js";
import type { Quote } from "./quote.js";
import type { Session } from "./session.js";

/** Our server sends this in the handshake. One that passes calls on to another has no `tools`. */
const announcement = z.object({ tools: z.array(z.string()).optional() });

/** Our first release has this tool, but sends no announcement. */
const UNANNOUNCED: ToolName = "complete_change_request";

/** Whether the tracker offers us one of our own tools. It lists its tools at most once a connection. */
export function createOffers(session: Session, quote: Quote) {
  const listed = new WeakMap<Connection, Promise<string[]>>();
  return (name: ToolName): Promise<boolean> =>
    session.run(async (ask, connection) => {
      const { data } = announcement.safeParse(connection.experimental()?.[NAME]);
      if (data?.tools) return data.tools.includes(name);
      if (!data && name !== UNANNOUNCED) return false;
      const names = listed.get(connection) ?? offeredTools(ask, quote);
      listed.set(connection, names);
      try {
        return (await names).includes(name);
      } catch (error) {
        listed.delete(connection);
        throw error;
      }
    });
}
