// Until the page has started, the HTML shows its own message about what may be wrong.

/** @param {unknown} error */
export function showStartupFailure(error) {
  document.getElementById("startup")?.setAttribute("data-failed", "");
  document.getElementById("startup-cause")?.append(`The browser said: ${error}`);
}
