import { scenarios } from "../../core/linking/scenarios.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds({ tls: true });

test.each(scenarios)("%s", async (_name, scenario) => scenario(await newWorld()));
