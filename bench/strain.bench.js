import { setTimeout as sleep } from "node:timers/promises";
import { startApp } from "../test/support/github-app.js";
import { cleanUp } from "../test/support/scratch.js";
import * as strain from "../test/support/strain.js";
import { peakMegabytes, reportPeak } from "./measure.js";

const MB = 1024 * 1024;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each strains a server of its own, and ends once the server has had its worst. */
const STRAINS = {
  async "30 forged deliveries of 24 MB that stall, then end"({ webhookUrl }) {
    // Bytes that are not UTF-8 grow the most if they are decoded.
    const bytes = Buffer.alloc(24 * MB, 0xff);
    const senders = times(30, () => strain.stallSending(webhookUrl, strain.JUNK_DELIVERY, bytes));
    await sleep(5000);
    for (const { finish } of senders) finish();
    await Promise.all(senders.map(({ answer }) => answer));
  },
  async "300 bodies that stall at 1 MB"({ url }, token) {
    const bytes = Buffer.alloc(MB - 1, "a");
    const paths = ["/sign-in", "/api/v1/feedback", "/mcp"];
    const headers = { authorization: `Bearer ${token}` };
    const senders = times(300, (at) => strain.stallSending(url + paths[at % 3], headers, bytes));
    await sleep(5000);
    for (const { close } of senders) close();
  },
  async "a batch of 100 of the largest pages"({ url, mcpUrl }, token) {
    await strain.addLargestReports(url, token);
    await (await fetch(mcpUrl, strain.listingBatch(token, 100))).arrayBuffer();
  },
  async "60 of the largest pages at once, never read"({ url, mcpUrl }, token) {
    await strain.addLargestReports(url, token);
    const overMcp = strain.listingBatch(token, 1);
    const read = (at) =>
      at % 2
        ? strain.stallReading(mcpUrl, overMcp)
        : strain.stallReading(`${url}/api/v1/feedback?limit=50`, { headers: overMcp.headers });
    for (const response of await Promise.all(times(60, read))) response.destroy();
  },
};

export default async function measure() {
  const rows = [];
  for (const [name, run] of Object.entries(STRAINS)) {
    const { server, github, repository, pullEvent } = await startApp({ env: reportPeak });
    const pull = github.addPull(repository, { body: "No ID" });
    let isOver = false;
    const straining = run(server, await server.createToken(["admin"]));
    async function deliverMeanwhile() {
      for (; !isOver; await sleep(200)) {
        const status = await server.deliver(pullEvent(pull));
        if (status !== 202) throw new Error(`A real delivery got ${status} under ${name}.`);
      }
    }
    await Promise.all([straining.then(() => (isOver = true)), deliverMeanwhile()]);
    const value = peakMegabytes((await server.stop()).stderr);
    rows.push({ name: `Peak memory: ${name}`, value, unit: "MB", atMost: 300 });
    await cleanUp();
  }
  return rows;
}
