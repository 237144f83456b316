import { actionWorlds } from "../../apps/action/world.js";
import { scenarios } from "./scenarios.js";

const newWorld = actionWorlds();

test.each(scenarios)("%s", async (_name, scenario) => scenario(await newWorld()));
