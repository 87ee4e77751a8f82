"""A stand-in for Hermes 0.23, which gives a plugin the values that its source does.

`gateway run` loads the plugins and runs every turn, with each hook on a worker thread. `acp`, `desktop` and `chat -q`
only view it, and pass on none of their environment. There is no model: each line of a message after `run:` is a shell
command for the `terminal` tool, and a message without one runs the lines of `~/commands`. After `stray:` the hook is
not told whose call it is. What came of each call is added to `~/results`.

With `ISOLATED=1` the plugin sees none of Hermes's modules, as under `plugins.isolation: host`.
"""

from __future__ import annotations

import hashlib
import importlib
import json
import os
import socket
import socketserver
import sqlite3
import subprocess
import sys
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import Context, ContextVar, copy_context
from pathlib import Path
from types import ModuleType
from typing import Any

HOME = Path.home()
SOCKET = str(HOME / "gateway.sock")
VARIABLES: ContextVar[dict[str, str]] = ContextVar("variables")


class Plugins:
    profile_name = "default"

    def __init__(self) -> None:
        self.hooks: dict[str, Callable[..., Any]] = {}
        if (HOME / ".hermes/plugins/roost").exists():
            sys.path.append(str(HOME / ".hermes/plugins"))
            importlib.import_module("roost").register(self)

    def register_hook(self, name: str, callback: Callable[..., Any]) -> None:
        self.hooks[name] = callback

    def register_command(self, *_: object) -> None:
        pass

    register_cli_command = register_command

    def fire(self, name: str, context: Context, **arguments: object) -> Any:
        if name not in self.hooks:
            return None
        with ThreadPoolExecutor(1) as worker:
            return worker.submit(lambda: context.run(self.hooks[name], **arguments)).result()


def offer(module: str, function: str, body: Callable[..., object]) -> None:
    sys.modules[module] = ModuleType(module)
    setattr(sys.modules[module], function, body)


def run_turn(plugins: Plugins, chat: str, source: str, cwd: str, text: str) -> Iterator[str]:
    """The session has been compressed, so its id is no longer the chat's."""
    route, session, turn = f"agent:main:local:dm:{chat}", f"20260101_{chat[-8:]}", uuid.uuid4().hex
    with closing(sqlite3.connect(HOME / ".hermes/state.db")) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS sessions (id, source, session_key, chat_id, chat_type)")
        db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?, 'dm')", (session, source, route, chat))
    VARIABLES.set({"PLATFORM": "local", "CHAT_ID": chat, "KEY": route, "SOURCE": source, "CWD": cwd})
    ids = {"session_id": session, "task_id": session, "turn_id": turn}
    platform = {"oneshot": "cli", "gui": "desktop"}.get(source, source)
    plugins.fire("pre_llm_call", copy_context(), **ids, user_message=text, platform=platform)
    yield "Starting. "
    for line in text.splitlines() if "run:" in text or "stray:" in text else (HOME / "commands").open():
        kind, _, command = line.strip().partition(":")
        context, known = (copy_context(), ids) if kind == "run" else (Context(), {})
        verdict = plugins.fire("pre_tool_call", context, **known, tool_name="terminal", args={"command": command})
        if not verdict:
            subprocess.run(command, shell=True, cwd=cwd, check=False)
        with (HOME / "results").open("a") as results:
            print(verdict["message"] if verdict else "ran", file=results)
    plugins.fire("post_llm_call", copy_context(), **ids, assistant_response="Shall I go on?")
    plugins.fire("on_session_end", copy_context(), **ids, completed=True, interrupted=False)
    yield "Shall I go on?"


def serve() -> None:
    if not os.environ.get("ISOLATED"):
        prefix = "HERMES_SESSION_"
        offer("gateway.session_context", "get_session_env", lambda name: VARIABLES.get({}).get(name[len(prefix) :]))
        offer("agent.runtime_cwd", "resolve_agent_cwd", lambda: VARIABLES.get({}).get("CWD"))
    plugins = Plugins()

    class Viewer(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            for text in run_turn(plugins, *json.loads(self.rfile.readline())):
                self.wfile.write(f"{text}\n".encode())

    Path(SOCKET).unlink(missing_ok=True)
    with socketserver.ThreadingUnixStreamServer(SOCKET, Viewer) as server:
        (HOME / "gateway.ready").touch()
        server.serve_forever()


def submit(*turn: str) -> Iterator[str]:
    with socket.socket(socket.AF_UNIX) as gateway:
        gateway.connect(SOCKET)
        gateway.sendall(f"{json.dumps(turn)}\n".encode())
        yield from gateway.makefile()


def new_chat() -> str:
    return "local-" + hashlib.sha256(uuid.uuid4().bytes).hexdigest()


def view_as_editor() -> None:
    def send(**message: object) -> None:
        print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)

    Plugins()
    folders = {}
    for request in map(json.loads, sys.stdin):
        params = request["params"]
        if request["method"] == "initialize":
            send(id=request["id"], result={"protocolVersion": 1, "agentInfo": {"name": "hermes-agent", "version": "0"}})
        elif request["method"] == "session/new":
            folders[chat := new_chat()] = params["cwd"]
            send(id=request["id"], result={"sessionId": chat})
        elif request["method"] == "session/prompt":
            chat = params["sessionId"]
            for text in submit(chat, "acp", folders[chat], params["prompt"][-1]["text"]):
                update = {"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}}
                send(method="session/update", params={"sessionId": chat, "update": update})
            send(id=request["id"], result={"stopReason": "end_turn"})


if sys.argv[1] == "gateway":
    serve()
elif sys.argv[1] == "acp":
    view_as_editor()
else:
    print(*submit(new_chat(), "gui" if sys.argv[1] == "desktop" else "oneshot", os.getcwd(), sys.argv[-1]))
