import * as z from "zod";
import type { Call, GitHubApi } from "./api.js";

/** Every item of a list that GitHub wraps as `{total_count, [field]: [...]}`. */
export async function countedList<Item>(api: GitHubApi, field: string, call: Call<Item>) {
  const reply = z
    .object({ [field]: z.array(call.reply), total_count: z.number() })
    // TypeScript cannot tell the two fields apart, since one has a computed name.
    .transform((page) => ({ total: page.total_count as number, items: page[field] as Item[] }));
  const all: Item[] = [];
  for (let page = 1; ; page++) {
    const parameters = { ...call.parameters, per_page: 100, page };
    const { total, items } = await api.request({ ...call, parameters, reply });
    all.push(...items);
    if (items.length === 0 || all.length >= total) return all;
  }
}
