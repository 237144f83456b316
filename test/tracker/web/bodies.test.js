import { PassThrough } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { bodiesInFlight, chunksOf } from "../../../src/tracker/web/http/bodies.js";

const MB = 1024 * 1024;

async function sender(bodies, bytes, handle = (body) => body.length) {
  const stream = new PassThrough();
  const result = bodies.read(chunksOf(stream), 2 * MB, handle).catch((error) => error);
  stream.write(Buffer.alloc(bytes));
  await nextTurn();
  return { stream, result, end: () => (stream.end(), result) };
}

test("when memory is full, the body that has held the most for the longest is dropped", async () => {
  const bodies = bodiesInFlight({ mostBytes: 2 * MB, patienceMs: 60_000 });
  const [small, large] = [await sender(bodies, 10), await sender(bodies, 1.5 * MB)];
  await sleep(50);
  const newcomer = await sender(bodies, 0.75 * MB);
  expect(await large.result).toMatchObject({ code: "unavailable", retryable: true });
  expect([await small.end(), await newcomer.end()]).toEqual([10, 0.75 * MB]);
});

test("a large body waits for those that are being handled, and a small one does not", async () => {
  const bodies = bodiesInFlight({ mostBytes: 2 * MB, patienceMs: 60_000 });
  const order = [];
  const gate = new PassThrough();
  const first = await sender(bodies, 1.5 * MB, () =>
    gate.toArray().then(() => order.push("first")),
  );
  first.end();
  await nextTurn();
  const large = (await sender(bodies, MB, () => order.push("large"))).end();
  await (await sender(bodies, 10, () => order.push("small"))).end();
  gate.end();
  await large;
  expect(order).toEqual(["small", "first", "large"]);
});

test("a body is refused once it trickles, or passes its size", async () => {
  const bodies = bodiesInFlight({ mostBytes: 4 * MB, patienceMs: 100 });
  const trickling = await sender(bodies, 1);
  const drip = setInterval(() => trickling.stream.write("a"), 10);
  expect((await trickling.result).message).toContain("too slowly");
  clearInterval(drip);
  expect((await (await sender(bodies, 2 * MB + 1)).result).message).toContain("larger than 2 MB");
});
