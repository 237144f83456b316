import { connect, createServer } from "node:net";
import { listenOnLoopback } from "../test/support/loopback.js";

/**
 * A network on loopback that delays every byte, and counts what its one client waits for. Bytes
 * that the client sends are one round trip later than the latest that it has received, so requests
 * that overlap count once. That holds while the client's own work is short against the delay.
 */
export function slowNetwork(roundTripMs) {
  const counts = { roundTrips: 0, connections: 0 };
  const after = (ms, step) => setTimeout(step, ms);
  const oneWayMs = roundTripMs / 2;

  function relay(client, port) {
    counts.connections++;
    // Loopback connects at once. A real TCP handshake holds the first bytes for a round trip.
    const connected = { at: performance.now() + roundTripMs, trip: counts.roundTrips + 1 };
    let trip = connected.trip;
    const server = connect({ port, host: "127.0.0.1", noDelay: true });

    client.on("data", (bytes) => {
      const mine = Math.max(counts.roundTrips, connected.trip) + 1;
      after(Math.max(0, connected.at - performance.now()) + oneWayMs, () => {
        trip = mine;
        server.write(bytes);
      });
    });
    server.on("data", (bytes) => {
      const answered = trip;
      after(oneWayMs, () => {
        if (client.destroyed) return;
        counts.roundTrips = Math.max(counts.roundTrips, answered);
        client.write(bytes);
      });
    });
    client.on("error", () => {}).on("close", () => after(oneWayMs, () => server.destroy()));
    server.on("error", () => {}).on("close", () => after(oneWayMs, () => client.end()));
  }

  return {
    counts,
    /** The address, across this network, of a server on loopback. */
    async across(url) {
      const { port } = new URL(url);
      const proxy = createServer({ noDelay: true }, (client) => relay(client, port));
      return url.replace(`:${port}`, `:${await listenOnLoopback(proxy)}`);
    },
  };
}
