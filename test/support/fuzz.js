/** fast-check options, always seeded. `npm test` makes a quarter of the runs, and CI all of them. */
export const fuzzOptions = (runs) => ({
  seed: Number(process.env.FUZZ_SEED ?? 20261225),
  numRuns: Math.ceil(runs * Number(process.env.FUZZ_SCALE ?? 0.25)),
});
