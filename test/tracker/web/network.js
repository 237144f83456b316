import { connect, createServer } from "node:net";
import { listenOnLoopback } from "../../support/loopback.js";

/**
 * A network between a browser and a server, which leaves the browser's cache as it is (Playwright's
 * `route` turns it off). Replies take `latencyMs`. Set `fault` to "down" to drop requests, or to
 * "replies" to deliver them and drop the replies.
 */
export async function network(serverUrl, latencyMs = 0) {
  const link = { fault: undefined };
  const proxy = createServer((browser) => {
    const server = connect(new URL(serverUrl).port, "127.0.0.1");
    const later = (action) => setTimeout(action, latencyMs);
    browser.on("data", (data) => (link.fault === "down" ? browser.destroy() : server.write(data)));
    server.on("data", (data) =>
      link.fault ? browser.destroy() : later(() => browser.write(data)),
    );
    browser.on("error", () => {}).on("close", () => server.end());
    server.on("error", () => {}).on("close", () => later(() => browser.end()));
  });
  link.url = `http://127.0.0.1:${await listenOnLoopback(proxy)}`;
  return link;
}
