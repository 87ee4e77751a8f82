# Chats, and what /ball answers.

chats-your-move = Your move
chats-stalled = Stalled
chats-working = Working
chats-done = Done
chats-guess = { $state } (a guess)
chats-quoted = “{ $note }”
chats-interrupted = You interrupted it.
chats-gone = Its process ended in the middle of a turn.
chats-minutes = { $count } min
chats-hours = { $count } h
chats-days = { $count } d
chats-this-chat = This chat
chats-unknown = Nothing is known of this chat.
chats-waiting = { $count ->
        [0] No chat is waiting for you.
        [one] 1 chat is waiting for you:
       *[other] { $count } chats are waiting for you:
    }
chats-count = { $state }: { $count }
chats-more = … and { $count } more
chats-elsewhere = Waiting elsewhere: { $count }. Ask in a direct message to see which.
chats-forgotten = This chat is forgotten until its next message.
chats-forgotten-stale = Idle chats forgotten: { $count }
chats-direct-only = That works only in a direct message.
chats-error = Roost cannot read its chats: { $cause }
chats-help =
    /ball: whose move it is in this chat
    /ball all: the longest waits, and what is stalled, working and done
    /ball all hide: the same, without names
    /ball more: every waiting chat
    /ball done: the finished chats
    /ball forget: drop this chat
    /ball forget stale: drop the chats that are hidden as idle

## Rows

chats-ask-waiting = It is waiting for you.
chats-ask-silent = It has shown no sign of work for a while.
chats-ask-promised = Nothing has followed: “{ $note }”
chats-ask-failed = The turn failed. { $note }
chats-ask-background = Work is running in the background.
chats-ask-approve = Allow this? { $what }
chats-ask-plan = Approve the plan?
chats-closed-ended = the session ended
chats-closed-idle = it has been idle for days
chats-closed-muted = its source is muted
chats-closed-forgotten = it was forgotten
chats-closed-elsewhere = it was settled in the chat itself
chats-allow = Allow
chats-deny = Deny
chats-no-command = “{ $arguments }” is not a command of `roost ball`. Try all, more, done, all hide, forget stale or judge.
chats-not-a-chat = Roost no longer follows this chat.
chats-outside = This chat takes place outside Roost, so a conversation cannot be started on it.
chats-reply-terminal = Your reply continues the session through Hermes’s command line. A terminal that is still open will not show it.
chats-reply-api = Your reply goes through Hermes’s API server. The answer shows here, and is not posted to { $platform }.
chats-reply-platform = Reply on { $platform }. With Hermes’s API server switched on, you could also reply here.
chats-reply-busy = The chat is in the middle of a turn. Answer it where it runs.
chats-closed-no-window = it can now be answered only in the terminal
