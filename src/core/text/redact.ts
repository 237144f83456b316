// Shorter values ("1", "true") are not secrets, and replacing them would shred the text.
const SHORTEST_SECRET = 6;

/** Removes secrets by value, since their formats change, and URLs' credentials and queries. */
export function redact(text: string, secrets: readonly (string | undefined)[] = []): string {
  return secrets
    .filter((secret): secret is string => secret !== undefined && secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, "***"), text)
    .replace(/:\/\/[^\s"'<>]+/g, (url) =>
      url.replace(/^:\/\/[^/]*@/, "://").replace(/\?.+/, "?***"),
    );
}
