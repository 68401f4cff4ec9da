// Drives real WebKit, the engine of Safari, through its WebDriver on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function withWebKit(use) {
  const port = await freePort();
  // In a group of its own, so that the screen, the driver and the browser all end together.
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x900x24", process.env.WEBKIT_DRIVER, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const post = async (path, body = {}) => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await post("", { capabilities: {} });
    const command = (path, body) => post(`/${sessionId}${path}`, body);
    const find = async (value) =>
      Object.values(await command("/element", { using: "css selector", value }))[0];
    await use({
      command,
      goto: (url) => command("/url", { url }),
      click: async (selector) => command(`/element/${await find(selector)}/click`),
      type: async (selector, text) => command(`/element/${await find(selector)}/value`, { text }),
      evaluate: (script, ...args) =>
        command("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    });
  } finally {
    process.kill(-driver.pid);
  }
}
