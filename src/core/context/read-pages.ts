import { LARGEST_PAGE } from "../contract/inputs.js";

const MOST_PAGES = 40;

type ReadPage<Item> = (range: {
  limit: number;
  offset: number;
}) => Promise<[items: Item[], total: number]>;

/**
 * The newest items of a list, up to a cap. Pages are read in turn: a record that is added
 * meanwhile then repeats an item, where reading them at once could skip one.
 */
export async function readPages<Item>(read: ReadPage<Item>) {
  const items: Item[] = [];
  for (let page = 0; page < MOST_PAGES; page++) {
    const [more, total] = await read({ limit: LARGEST_PAGE, offset: items.length });
    items.push(...more.slice(0, LARGEST_PAGE));
    if (items.length >= total) return { items, complete: true };
    if (more.length === 0) break;
  }
  return { items, complete: false };
}
