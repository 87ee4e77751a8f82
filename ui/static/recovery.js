// Loads the page again after its wasm has failed. The task that failed never runs again while the others carry on, so
// the page would look alive and show what is no longer true.
{
  const LEAST_MS_BETWEEN = 10_000;
  let hasFailed = false;

  const recover = async (text) => {
    if (hasFailed) return;
    hasFailed = true;
    await window.__TAURI__?.core.invoke("log_failure", { token: window.ROOST_TOKEN, text }).catch(() => {});
    const wait = Number(sessionStorage.getItem("recovered")) + LEAST_MS_BETWEEN - Date.now();
    setTimeout(() => {
      sessionStorage.setItem("recovered", Date.now());
      location.reload();
    }, Math.max(0, Math.min(wait, LEAST_MS_BETWEEN)));
  };

  addEventListener("error", ({ error }) => {
    // The panic hook in `ui/src/lib.rs` reports a text. Anything else counts if it was thrown through the wasm.
    if (typeof error === "string" && error.startsWith("panicked")) recover(error);
    else if (/wasm-function|wasm code/.test(error?.stack)) recover(`${error}\n${error.stack}`);
  });
}
