import { once } from "node:events";
import { createServer } from "node:http";
import { onCleanUp } from "./scratch.js";

/** Makes any kind of server listen on a free loopback port until clean-up, and gives the port. */
export async function listenOnLoopback(server) {
  const sockets = new Set();
  server.on("connection", (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onCleanUp(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/** Serves a Node request handler on a free loopback port until clean-up, and gives its URL. */
export async function serveOnLoopback(handler, server = createServer()) {
  return `http://127.0.0.1:${await listenOnLoopback(server.on("request", handler))}`;
}
