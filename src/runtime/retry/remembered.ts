/** Runs a task on first use and keeps its result. A failure is not kept: the next call tries again. */
export function remembered<T>(task: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= task().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
