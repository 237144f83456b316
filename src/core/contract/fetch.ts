export interface FetchInit {
  method?: string | undefined;
  headers?: Record<string, string>;
  body?: string | undefined;
  signal?: AbortSignal;
  redirect?: "manual";
}

/** The part of a `Response` that adapters read. */
export interface Reply {
  status: number;
  ok: boolean;
  headers: { get(name: string): string | null | undefined };
  body: AsyncIterable<Uint8Array> | null;
  text(): Promise<string>;
}

/** The part of `fetch` that adapters use. Each is handed one. */
export type Fetch = (url: string | URL, init?: FetchInit) => Promise<Reply>;
