import { shortJourneys } from "../../core/linking/scenarios.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds({ ownProcess: true, tls: true });

test.each(shortJourneys)("%s", async (_name, scenario) => scenario(await newWorld()));
