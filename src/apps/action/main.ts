import { info, notice, setFailed, setOutput, warning } from "@actions/core";
import { runAction } from "./action.js";

await runAction(process.env, { info, notice, setFailed, setOutput, warning });
