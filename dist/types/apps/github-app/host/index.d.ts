import type { Probot } from "probot";
export interface GitHubApp {
    /** The Probot app function. Load it into one Probot. */
    app: (probot: Probot) => Promise<void>;
    /** Waits for the running jobs, and closes the database. */
    close: () => Promise<void>;
}
/**
 * The GitHub App, for a Probot of your own. `settings` may hold `database` and the worker's
 * settings by their usual names; the rest come from the environment.
 */
export declare function openGitHubApp(settings?: Record<string, unknown>): Promise<GitHubApp>;
