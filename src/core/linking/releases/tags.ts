import picomatch from "picomatch";
import type { Policy } from "../policy.js";
import { GLOB } from "../holds.js";
import type { Published, Release } from "./context.js";

const VERSION_NUMBER = /(?<![a-z\d])v?(\d+(?:\.\d+)*)/i;

export function isReleaseTag(tag: string, { "release-tags": globs }: Policy): boolean {
  return globs.length === 0 || globs.some((glob) => picomatch.isMatch(tag, glob, GLOB));
}

/** The releases that count, oldest first. */
export function publishedOf(releases: Release[], policy: Policy): Published[] {
  return releases
    .filter((release): release is Published => release.publishedAt !== null)
    .filter(({ tag }) => isReleaseTag(tag, policy))
    .reverse()
    .sort((a, b) => a.publishedAt.localeCompare(b.publishedAt));
}

/**
 * The release that a tag succeeds, among those that came out before it, oldest first. The last one
 * may be a hotfix of an older version, so the highest version that is not above the tag's is preferred.
 */
export function previousTag(tag: string, earlier: Published[]): string | undefined {
  const own = partsOf(tag);
  const compare = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });
  const notAbove = earlier
    .flatMap((release) => partsOf(release.tag) ?? [])
    .filter(({ prefix, number }) => prefix === own?.prefix && compare(number, own.number) <= 0)
    .sort((a, b) => compare(a.number, b.number));
  return (notAbove.at(-1) ?? earlier.at(-1))?.tag;
}

function partsOf(tag: string) {
  const found = VERSION_NUMBER.exec(tag);
  return found?.[1] ? { tag, prefix: tag.slice(0, found.index), number: found[1] } : undefined;
}
