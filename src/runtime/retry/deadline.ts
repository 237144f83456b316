import { Failure } from "../../core/contract/errors.js";

/** Fails with `timeout` and aborts the task's signal if `service` takes longer than `ms`. */
export async function withDeadline<T>(
  service: string,
  ms: number,
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const expired = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      const message = `${service} did not answer within ${ms / 1000} s. Try again later.`;
      const failure = new Failure("timeout", message);
      reject(failure);
      controller.abort(failure);
    }, ms);
  });
  try {
    return await Promise.race([expired, task(controller.signal)]);
  } finally {
    clearTimeout(timer);
  }
}
