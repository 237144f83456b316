import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { cleanUp } from "../test/support/scratch.js";
import { startServer } from "../test/support/server.js";
import { picture } from "../test/tracker/web/images.js";
import { peakMegabytes, reportPeak } from "./measure.js";

const MB = 1024 * 1024;

async function send(url, files) {
  const body = new FormData();
  body.set("title", "A report");
  for (const file of files) body.append("screenshots", new File([file], "image.png"));
  const response = await fetch(url, { method: "POST", body, redirect: "manual" });
  await response.arrayBuffer();
  return response.status;
}

function stall(url, bytes) {
  const headers = { "content-type": "multipart/form-data; boundary=x", "content-length": 50 * MB };
  const sender = request(url, { method: "POST", headers }).on("error", () => {});
  sender.write('--x\r\ncontent-disposition: form-data; name="screenshots"; filename="a"\r\n\r\n');
  sender.write(bytes);
  return sender;
}

export default async function measure() {
  const server = await startServer({ env: reportPeak });
  const database = new Database(server.database, { readonly: true });
  const url = `${server.url}/form/${database.prepare("select formKey from apps").pluck().get()}`;
  database.close();

  const screenshot = await picture("red", 1170, 2532).png().toBuffer();
  const heavy = Buffer.concat([screenshot, Buffer.alloc(9 * MB)]);
  await Promise.all(Array.from({ length: 8 }, () => send(url, [heavy, heavy, heavy])));
  for (const [count, bytes] of [
    [30, Buffer.alloc(9 * MB)],
    [300, Buffer.alloc(MB)],
  ]) {
    const stalled = Array.from({ length: count }, () => stall(url, bytes));
    await sleep(5000);
    if ((await send(url, [screenshot])) !== 303) throw new Error("A real report was refused.");
    for (const sender of stalled) sender.destroy();
  }
  const value = peakMegabytes((await server.stop()).stderr);
  await cleanUp();
  return [
    {
      name: "Server's peak memory under heavy and stalled uploads",
      value,
      unit: "MB",
      atMost: 300,
    },
  ];
}
