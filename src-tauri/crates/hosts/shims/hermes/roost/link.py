"""Talks to `roost hook`, and tells a restricted chat when Roost cannot."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NoReturn

SETTINGS: dict[str, str] = json.loads(Path(__file__).with_name("settings.json").read_bytes())
SECONDS = 3
SECONDS_IF_RESTRICTED = 8
# /dead-drop connect talks to a mailbox.
SECONDS_TO_CONNECT = 120
# After Roost has hung, chats that it does not hold leave it alone this long.
REST_SECONDS = 60

_rest_until = 0.0


@dataclass(frozen=True)
class Origin:
    session: str = ""
    thread: str = ""
    name: str = ""
    platform: str = ""
    profile: str = ""
    cwd: str = ""
    history: str = ""
    is_group: bool = False
    presence: str = "interactive"


def data_folder() -> str:
    inherited = os.environ.get("ROOST_HOME") if os.environ.get("ROOST_AGENT") else None
    return inherited or SETTINGS["data"]


def _environment() -> dict[str, str]:
    return {**os.environ, "ROOST_HOME": data_folder()}


def _marker(*parts: str) -> str | None:
    try:
        return Path(data_folder(), "modes", *parts).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return None


def _mode(origin: Origin) -> str:
    for chat in filter(None, (origin.session, origin.thread)):
        is_plain = re.fullmatch(r"[A-Za-z0-9_-]{1,200}", chat)
        name = chat if is_plain else "%" + chat.encode(errors="replace")[-120:].hex()
        if (mode := _marker("chats", name)) is not None:
            return mode
    if os.environ.get("ROOST_AGENT"):
        return ""
    if mode := os.environ.get("ROOST_MODE"):
        return mode
    if origin.presence == "unattended" or os.environ.get("ROOST_UNATTENDED") == "1":
        return ""
    return _marker("default") or ""


def is_restricted(origin: Origin) -> bool:
    if os.environ.get("HERMES_COMPOSER_MODES_ASK_ENFORCE", "").strip().lower() in ("0", "false", "no", "off"):
        return False
    return _mode(origin).lower().split()[:1] in (["ask"], ["plan"])


def send(origin: Origin, event: str, /, **fields: object) -> dict[str, Any]:
    """Roost's answer, which is empty if Roost fails in any way."""
    global _rest_until
    restricted = is_restricted(origin)
    is_needed = event == "command" or (restricted and event == "tool_call")
    if not is_needed and time.monotonic() < _rest_until:
        return {}
    seconds = SECONDS_IF_RESTRICTED if restricted else SECONDS
    if (event, fields.get("name")) == ("command", "dead-drop"):
        seconds = SECONDS_TO_CONNECT
    hook = {"event": event, "origin": {**asdict(origin), "pid": os.getpid()}, **fields}
    try:
        done = subprocess.run(
            [SETTINGS["roost"], "hook", "hermes"],
            input=json.dumps(hook, default=str).encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            timeout=seconds,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=True,
        )
        answer = json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        _rest_until = time.monotonic() + REST_SECONDS
        return {}
    except Exception:
        return {}
    return answer if isinstance(answer, dict) else {}


def hand_over(arguments: list[str]) -> NoReturn:
    """Runs `roost` with this process's input and output, and ends as it ends."""
    try:
        status = subprocess.call([SETTINGS["roost"], *arguments], env=_environment())
    except OSError:
        sys.exit(f"inbox: {SETTINGS['absent']}")
    sys.exit(status if status >= 0 else 128 - status)
