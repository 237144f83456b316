/** Shows "Notify me" if this browser can take pushes, and turns them on and off for one report. */
export async function offerNotifications(section: HTMLElement): Promise<void> {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return;
  const { pushKey = "", worker = "", scope = "", action = "" } = section.dataset;
  const { serviceWorker } = navigator;
  let subscription = await (
    await serviceWorker.getRegistration(scope)
  )?.pushManager.getSubscription();

  function show(state: "off" | "on" | "failed") {
    for (const label of section.querySelectorAll<HTMLElement>("[data-on]")) {
      label.textContent = label.dataset[state] ?? "";
    }
    section.hidden = false;
  }

  async function tellServer(method: "PUT" | "DELETE") {
    const body = JSON.stringify({
      ...subscription?.toJSON(),
      language: document.documentElement.lang,
    });
    if (!(await fetch(action, { method, body })).ok) throw new Error("The server refused it.");
  }

  async function turnOn() {
    // First, since Safari asks only in direct answer to a tap.
    if ((await Notification.requestPermission()) !== "granted") throw new Error("Not allowed.");
    await serviceWorker.register(worker, { scope });
    const { pushManager } = await serviceWorker.ready;
    subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: pushKey,
    });
    await tellServer("PUT");
  }

  async function turnOff() {
    // If the server is away, the push service tells it later.
    await Promise.allSettled([tellServer("DELETE"), subscription?.unsubscribe()]);
    subscription = null;
  }

  section.querySelector("button")?.addEventListener("click", () => {
    if (subscription) void turnOff().then(() => show("off"));
    else
      turnOn().then(
        () => show("on"),
        () => turnOff().then(() => show("failed")),
      );
  });

  // A subscription is bound to the server's key, which changes with its encryption key.
  const boundTo = subscription?.options.applicationServerKey;
  if (boundTo && base64Url(boundTo) !== pushKey) await turnOff();
  show(subscription ? "on" : "off");
  // Each visit renews it, in the page's language.
  if (subscription) await tellServer("PUT").catch(() => undefined);
}

const base64Url = (bytes: ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");
