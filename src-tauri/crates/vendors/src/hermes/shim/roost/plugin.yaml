name: roost
version: "1"
description: Forwards hooks, /mode and /ball to Roost. Installed by `roost connect hermes`, which overwrites edits.
