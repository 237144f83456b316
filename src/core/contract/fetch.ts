/** Adapters are handed a `fetch`, so that they use the proxy, and so that tests can give their own. */
export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;
