// Sends the GitHub App duplicated, shuffled deliveries while everything around it fails, and exits
// with 1 unless the audit finds every link, comment, check, follow-up, stage and outgoing event.
import { parseArgs } from "node:util";
import { cleanUp } from "../../test/support/scratch.js";
import { drill } from "./drill.js";

const PLANS = {
  sqlite: {
    instances: 1,
    pulls: 200,
    deliveries: 1000,
    stories: 16,
    kills: 5,
    outages: 1,
    senders: 2,
    lease: 2,
  },
  postgres: {
    instances: 3,
    pulls: 1000,
    deliveries: 10_000,
    stories: 48,
    kills: 6,
    outages: 2,
    senders: 16,
    lease: 15,
  },
};
const NUMBERS = [...Object.keys(PLANS.sqlite), "seed"];
const USAGE = `Usage: node scripts/drill/run.js sqlite|postgres [--sabotage jobs|comments] ${NUMBERS.map((name) => `[--${name} N]`).join(" ")}
--sabotage shows that the drill can fail: it deletes the jobs at each kill, or hides the comments.`;

function readPlan() {
  const options = Object.fromEntries(NUMBERS.map((name) => [name, { type: "string" }]));
  const { values, positionals } = parseArgs({
    options: { ...options, sabotage: { type: "string" } },
    allowPositionals: true,
  });
  const [dialect] = positionals;
  if (!Object.hasOwn(PLANS, dialect)) throw new Error("Name the database.");
  const plan = { dialect, seed: 1, ...PLANS[dialect], ...values };
  for (const name of NUMBERS) {
    if (!/^[1-9]\d*$/.test(plan[name])) throw new Error(`--${name} must be a whole number from 1.`);
    plan[name] = Number(plan[name]);
  }
  if (![undefined, "jobs", "comments"].includes(plan.sabotage))
    throw new Error("Unknown sabotage.");
  if (plan.deliveries < plan.pulls) throw new Error("--deliveries must be at least --pulls.");
  return plan;
}

let plan;
try {
  plan = readPlan();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => cleanUp().finally(() => process.exit(1)));
}

try {
  const say = (line) => console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${line}`);
  say(JSON.stringify(plan));
  const misses = await drill(plan, say);
  for (const [kind, cases] of misses) {
    say(`MISS: ${cases.length} ${kind}, such as ${cases.slice(0, 3).join("; ")}`);
  }
  say(
    misses.length > 0
      ? "Failed"
      : `Passed: ${plan.pulls} pull requests and ${plan.stories} stories`,
  );
  process.exitCode = misses.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await cleanUp();
  // After an error, senders may still be trying.
  process.exit();
}
