// Written by Roost. Forwards OpenCode's tool calls to `roost hook`, in the conversations that Roost starts.
// If Roost fails, a call in Ask or Plan mode is blocked and all else goes on.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const settings = "@SETTINGS@";
const data = process.env.ROOST_HOME || settings.data;
// After Roost has hung, chats that it does not hold leave it alone for a minute.
let restUntil = 0;

function isRestricted(session) {
  if (/^(0|false|no|off)$/i.test(process.env.HERMES_COMPOSER_MODES_ASK_ENFORCE ?? "")) return false;
  const name = /^[\w-]{1,200}$/.test(session) ? session : `%${Buffer.from(session).subarray(-120).toString("hex")}`;
  try {
    return /^\s*(ask|plan)(\s|$)/i.test(readFileSync(join(data, "modes", "chats", name), "utf8"));
  } catch {
    return false;
  }
}

function isAnyTurnRestricted() {
  try {
    return readdirSync(join(data, "modes", "turns")).length > 0;
  } catch {
    return false;
  }
}

// Resolves to Roost's answer, or to nothing if it fails.
function send(hook, seconds) {
  return new Promise((resolve, reject) => {
    const options = { env: { ...process.env, ROOST_HOME: data }, stdio: ["pipe", "pipe", "ignore"], windowsHide: true };
    const child = spawn(settings.roost, ["hook", "opencode"], options);
    const timer = setTimeout(() => {
      restUntil = Date.now() + 60_000;
      child.kill("SIGKILL");
      reject();
    }, seconds * 1000);
    const finish = (output) => {
      clearTimeout(timer);
      resolve(output);
    };
    const chunks = [];
    child.on("error", () => finish(""));
    child.on("close", (status) => finish(status === 0 ? Buffer.concat(chunks).toString() : ""));
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stdin.on("error", () => {}).end(JSON.stringify(hook));
  })
    .then(JSON.parse)
    .catch(() => undefined);
}

export const Roost = async ({ client, directory }) => {
  const place = { cwd: directory, pid: process.pid };
  const roots = new Map();

  // A subagent has a session of its own, and is held to the mode of the chat that started it.
  // Resolves to nothing if OpenCode does not say which that is.
  async function rootOf(id) {
    if (!roots.has(id)) {
      const session = (await client.session.get({ path: { id } }).catch(() => undefined))?.data;
      const root = session?.parentID ? await rootOf(session.parentID) : session && id;
      if (root) roots.set(id, root);
    }
    return roots.get(id);
  }

  return {
    "chat.message": async ({ sessionID }) => {
      if (isRestricted(sessionID)) await send({ event: "hello", origin: { ...place, session: sessionID } }, 8);
    },
    // Roost sets this for OpenCode's own start. npm passes over an empty value.
    "shell.env": async (_, { env }) => {
      env.Npm_Config_Fetch_Retries = "";
    },
    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      const root = await rootOf(sessionID);
      const session = root ?? sessionID;
      const restricted = isRestricted(session);
      if (!root && !restricted && isAnyTurnRestricted()) throw new Error(settings.unknown);
      if (!restricted && Date.now() < restUntil) return;
      const origin = { ...place, session, presence: session === sessionID ? "interactive" : "background" };
      const said = await send({ event: "tool_call", name: tool, input: args ?? {}, origin }, restricted ? 8 : 3);
      if (said?.answer === "block") throw new Error(said.with);
      if (restricted && said?.answer !== "nothing") throw new Error(settings.blocked);
    },
  };
};
