import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { listenOnLoopback, serveOnLoopback } from "./loopback.js";
import { scratchFolder } from "./scratch.js";

/** A self-signed certificate for these names. A Node process with `env` trusts it. */
export function certificate(names = "IP:127.0.0.1") {
  const folder = scratchFolder();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const args = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test";
  execFileSync(
    "openssl",
    [...args.split(" "), "-addext", `subjectAltName=${names}`, "-keyout", key, "-out", cert],
    { stdio: "ignore" },
  );
  return { key: readFileSync(key), cert: readFileSync(cert), env: { NODE_EXTRA_CA_CERTS: cert } };
}

/** Joins a socket to a port on loopback, in both directions. */
function forward(socket, port) {
  const onward = connect({ port, host: "127.0.0.1", noDelay: true });
  socket.setNoDelay().on("error", () => onward.destroy());
  socket.on("close", () => onward.end());
  onward.on("error", () => socket.destroy());
  socket.pipe(onward).pipe(socket);
}

/** Puts TLS in front of a plain server on loopback. Gives its `url` there, and counts `connections`. */
export async function behindTls(plainUrl, { key, cert }) {
  const { port, origin } = new URL(plainUrl);
  const front = { connections: 0 };
  const server = createServer({ key, cert }, (socket) => forward(socket, port));
  server.on("connection", () => front.connections++);
  front.url = plainUrl.replace(origin, `https://127.0.0.1:${await listenOnLoopback(server)}`);
  return front;
}

/** A proxy that joins every tunnel to one server, unless its `status` refuses. */
export async function startProxy(serverUrl, status = "200 OK") {
  const tunnels = [];
  const server = createHttpServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push({ url, authorization: headers["proxy-authorization"] });
    socket.write(`HTTP/1.1 ${status}\r\n\r\n`);
    if (status === "200 OK") forward(socket, new URL(serverUrl).port);
    else socket.on("error", () => {}).end();
  });
  return { tunnels, url: await serveOnLoopback((_request, reply) => reply.destroy(), server) };
}
