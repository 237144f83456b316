import { firstThatFit } from "./size.js";

export const MOST_WAITING = 20;
const WAITING_BYTES = 8000;

interface Waiting {
  id: string;
  title: string;
  issueIds: string[];
}

/** The newest change requests that wait for an agent. Older ones show as these are taken. */
export function waitingFields(newestFirst: Waiting[], waitingTotal: number) {
  const rows = newestFirst
    .slice(0, MOST_WAITING)
    .map(({ id, title, issueIds }) => ({ id, title, issueIds }));
  return { waitingChangeRequests: firstThatFit(rows, WAITING_BYTES), waitingTotal };
}
