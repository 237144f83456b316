import { text } from "node:stream/consumers";
import { serveOnLoopback } from "../../support/loopback.js";
import { until } from "../../support/process.js";

/** A webhook's receiver. Change `answer` to a status, or to a function of the response. */
export async function startReceiver(answer = 204) {
  const receiver = {
    answer,
    /** Each is {path, headers, body, json}. */
    requests: [],
    received: (count) => until(() => receiver.requests.length >= count && receiver.requests),
  };
  receiver.origin = await serveOnLoopback(async (request, response) => {
    const body = await text(request);
    const { url: path, headers } = request;
    receiver.requests.push({ path, headers, body, json: JSON.parse(body) });
    if (typeof receiver.answer === "function") receiver.answer(response);
    else response.writeHead(receiver.answer).end();
  });
  receiver.url = `${receiver.origin}/secret-path`;
  return receiver;
}
