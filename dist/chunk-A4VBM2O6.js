import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LARGEST_PAGE
} from "./chunk-XC4ZPBWL.js";

// src/context/read-pages.ts
var MOST_PAGES = 40;
async function readPages(read) {
  const items = [];
  for (let page = 0; page < MOST_PAGES; page++) {
    const [more, total] = await read({ limit: LARGEST_PAGE, offset: items.length });
    items.push(...more.slice(0, LARGEST_PAGE));
    if (items.length >= total) return { items, complete: true };
    if (more.length === 0) break;
  }
  return { items, complete: false };
}

export {
  readPages
};
