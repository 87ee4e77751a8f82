# Chats, and what /ball answers.

ball-your-move = Your move
ball-stalled = Stalled
ball-working = Working
ball-done = Done
ball-guess = { $state } (a guess)
ball-quoted = “{ $note }”
ball-interrupted = You interrupted it.
ball-gone = Its process ended in the middle of a turn.
ball-minutes = { $count } min
ball-hours = { $count } h
ball-days = { $count } d
ball-this-chat = This chat
ball-unknown = Nothing is known of this chat.
ball-waiting = { $count ->
        [0] No chat is waiting for you.
        [one] 1 chat is waiting for you:
       *[other] { $count } chats are waiting for you:
    }
ball-count = { $state }: { $count }
ball-more = … and { $count } more
ball-elsewhere = Waiting elsewhere: { $count }. Ask in a direct message to see which.
ball-forgotten = This chat is forgotten until its next message.
ball-forgotten-stale = Idle chats forgotten: { $count }
ball-direct-only = That works only in a direct message.
ball-trouble = Roost cannot read its chats: { $cause }
ball-help =
    /ball: whose move it is in this chat
    /ball all: the longest waits, and what is stalled, working and done
    /ball all hide: the same, without names
    /ball more: every waiting chat
    /ball done: the finished chats
    /ball forget: drop this chat
    /ball forget stale: drop the chats that are hidden as idle

## Rows

ball-ask-waiting = It is waiting for you.
ball-ask-silent = It has shown no sign of work for a while.
ball-ask-promised = Nothing has followed: “{ $note }”
ball-ask-failed = The turn failed. { $note }
ball-ask-background = Work is running in the background.
ball-ask-approve = Allow this? { $what }
ball-ask-plan = Approve the plan?
ball-closed-ended = the session ended
ball-closed-idle = it has been idle for days
ball-closed-muted = its source is muted
ball-closed-forgotten = it was forgotten
ball-closed-elsewhere = it was settled in the chat itself
ball-allow = Allow
ball-deny = Deny
ball-no-command = “{ $arguments }” is not a command of `roost ball`. Try all, more, done, all hide, forget stale or judge.
ball-not-a-chat = Roost no longer follows this chat.
ball-outside = This chat takes place outside Roost, so a conversation cannot be started on it.
ball-reply-terminal = Your reply continues the session through Hermes’s command line. A terminal that is still open will not show it.
ball-reply-api = Your reply goes through Hermes’s API server. The answer shows here, and is not posted to { $platform }.
ball-reply-platform = Reply on { $platform }. With Hermes’s API server switched on, you could also reply here.
ball-reply-busy = The chat is in the middle of a turn. Answer it where it runs.
ball-closed-no-window = it can now be answered only in the terminal
