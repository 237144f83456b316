import { Command } from "commander";
import { NAME, VERSION } from "../version.js";
import { addApp } from "./commands/app.js";
import { addChangeRequest } from "./commands/change-request.js";
import { addDoctor } from "./commands/doctor.js";
import { addFeedback } from "./commands/feedback.js";
import { addInit } from "./commands/init.js";
import { addJobs } from "./commands/jobs.js";
import { addLink } from "./commands/link.js";
import { addMcp } from "./commands/mcp.js";
import { addRepo } from "./commands/repo.js";
import { addScan } from "./commands/scan.js";
import { addServe } from "./commands/serve.js";
import { addToken } from "./commands/token.js";
import { addTransfer } from "./commands/transfer.js";
import { addWebhook } from "./commands/webhook.js";

const COMMANDS = [
  addInit,
  addDoctor,
  addMcp,
  addServe,
  addScan,
  addLink,
  addFeedback,
  addChangeRequest,
  addToken,
  addApp,
  addRepo,
  addWebhook,
  addJobs,
  addTransfer,
];

export function createProgram(): Command {
  const program = new Command(NAME)
    .description("Links OpenTester change requests to pull requests, and gives agents the tools.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see the usage.")
    // Someone may try a secret as --tracker-token=VALUE.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/(unknown option '[^=']+)=.*'/s, "$1'")),
    })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
