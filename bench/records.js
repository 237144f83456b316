/** Files change requests on a running server, each for a report of its own, and gives their IDs. */
export async function changeRequestIds(server, count) {
  const headers = { authorization: `Bearer ${await server.createToken(["admin"])}` };
  async function post(path, fields) {
    const init = { method: "POST", headers, body: JSON.stringify(fields) };
    const response = await fetch(`${server.url}/api/v1${path}`, init);
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return response.json();
  }
  const ids = [];
  while (ids.length < count) {
    const { feedback } = await post("/feedback", { title: "The draft is lost offline" });
    const { changeRequest } = await post("/change-requests", {
      title: "Keep the draft offline",
      instructions: "Save the form as it is typed.",
      issueIds: [feedback.id],
      clientRequestId: feedback.id,
    });
    ids.push(changeRequest.id);
  }
  return ids;
}
