# The window, the tray and notifications.

app-name = Roost
app-name-with-count = Roost ({ $count })
rail-label = Screens
failure-title = Roost cannot open your inbox
banner-settings = { $problem } (The last good settings apply.)
banner-paused = Notifications are paused. Items still arrive.
dialog-close = Close
tooltip-with-keys = { $label } ({ $keys })
copy-command = Copy the command
copy-failed = The clipboard could not be reached.

## Tray and notifications

tray-open = Open Roost
tray-tooltip = { $count ->
        [0] Nothing needs you
        [one] 1 item is waiting
       *[other] { $count } items are waiting
    }
alert-title = { $source }: { $title }
alert-woke = Back from snooze · { $headline }
alert-burst =
    { $ask }
    and { $others } more
relay-failed-title = notify_command failed
relay-failed-ask = Check notify_command in Settings.
relay-failed-body = The command was run for question `{ $id }` and did not succeed, so you may not have been told.
relay-timed-out = It was still running after { $seconds } seconds, and was stopped.

## Commands

command-next = Next item
command-previous = Previous item
command-first = First item
command-last = Last item
command-extend-down = Select downwards
command-extend-up = Select upwards
command-open = Open, or type an answer
command-done = Done
command-dismiss = Dismiss
command-wake = Wake
command-reopen = Reopen
command-snooze = Snooze
command-undo = Undo
command-pick = Answer “{ $option }”
command-mark = Select this item
command-mark-all = Select the whole section
command-copy-id = Copy the item’s id
command-search = Search
command-fold-snoozed = Show or hide Snoozed
command-fold-done = Show or hide Done
command-back = Back
command-palette = Command palette
command-keys = Keyboard shortcuts
command-inbox = Inbox
command-settings = Settings
command-settings-file = Open config.toml
command-pause = Pause notifications
command-resume = Resume notifications
command-theme = Theme: { $theme }
command-quit = Quit Roost

key-control = Ctrl
key-escape = Esc
key-home = Home
key-end = End
keys-moving = Move
keys-settling = Settle
keys-several = Select several
keys-anywhere = Anywhere
keys-done = Done, wake or reopen
keys-snooze = Snooze, then a digit or a time
keys-pick = Pick an option
keys-send-now = Send a held answer now

palette-placeholder = Type a command, or find an item
palette-nothing = No command or item matches.
palette-moved-on = That item was settled in the meantime.

## The list

list-label = Items
search-placeholder = Search
search-clear = Clear the search
section-needs-you = Needs you
section-inbox = Inbox
section-snoozed = Snoozed
section-done = Done
section-results = Results
row-unread = Unread
row-count = ×{ $count }
row-time-left = { $span } left
row-answered = { $outcome }: { $answer }
row-sending = Sending “{ $answer }”
row-awaits-answer = Waiting for your answer

time-now = now
time-just-now = just now
time-seconds = { $count } s
time-minutes = { $count } m
time-hours = { $count } h
time-days = { $count } d
time-ago = { $span } ago

## The reading pane

reader-label = Item
reader-failed = This item cannot be shown
reader-show-all = Show all { $kilobytes } KB
reader-notes = Reply notes
reader-nameless-user = the reader
pager-older = Older occurrence
pager-newer = Newer occurrence
pager-place = Occurrence { $number } of { $count } · { $when }
status-closed = { $outcome } · { $when }
status-snoozed = Snoozed until { $until }.
status-note = Your note: { $note }
closed-by-window = by you
closed-by-command-line = from the command line
closed-done = Done { $by }
closed-answered = Answered { $by }
closed-dismissed = Dismissed { $by }
closed-withdrawn = Withdrawn { $by }
closed-expired = Expired with no answer

ask-expires = Expires in { $span }
ask-placeholder = Type your answer…
ask-placeholder-other = Or answer in your own words…
ask-field-label = Your answer
ask-send = Send the answer
ask-sending = Sending in { $span }: { $answer }
ask-take-back = Take back
ask-send-now = Send now
ask-collected = The asker has received this answer.
ask-not-collected = Kept for the asker to collect.

bulk-title = { $count ->
        [one] 1 item selected
       *[other] { $count } items selected
    }
bulk-message = One key settles them all, and one undo brings them back.
bulk-clear = Clear

welcome-title = Welcome to Roost
welcome-message = Results, questions and failures from your scripts and agents land here. Try one from a terminal.
empty-title = Inbox zero
empty-message = Nothing needs you. Roost will tell you when something does.
empty-file-caption = File an item
empty-file-command = new --type read --title Hello --body "My **first** item"
empty-ask-caption = Ask a question and wait for the answer
empty-ask-command = ask "Ship it?" --option Yes --option No --wait
no-match-title = Nothing found
no-match-message = Search covers the title, source, ask, body and answer of everything ever filed.
no-choice-title = No item is open
no-choice-message = Pick one from the list.

## Snooze

snooze-title = { $count ->
        [one] Snooze until…
       *[other] Snooze { $count } items until…
    }
snooze-field-label = A digit or a time
snooze-later-today = Later today
snooze-in-three-hours = In three hours
snooze-this-evening = This evening
snooze-tomorrow-evening = Tomorrow evening
snooze-tomorrow = Tomorrow morning
snooze-next-week = Next week
snooze-hint = Press a digit, or type a time: 3 days, 5pm, fri 14:00
snooze-until = Press Enter to snooze until { $until }
snooze-past = { $when } has already passed.
snooze-after-expiry = { $until } (it expires first)

## Toasts

toast-subject = { $count ->
        [one] { $title }
       *[other] { $count } items
    }
toast-done = Done: { $what }
toast-dismissed = Dismissed: { $what }
toast-woke = Woke: { $what }
toast-reopened = Reopened: { $what }
toast-snoozed = Snoozed until { $until }: { $what }
toast-answering = Answering: { $answer }
toast-sent = Sent: { $answer }
toast-undone = Undone: { toast-subject }
toast-already-sent = That answer has been sent, and cannot be taken back.
toast-moved-on = Left as it is, because it has changed since: { $title }
toast-nothing-to-undo = Nothing to undo
toast-copied = Copied
toast-show = Show

## Settings

settings-where = Saved in { $path }. Edits by hand apply at once.
settings-general = General
settings-inbox = Inbox
settings-notifications = Notifications
settings-types = Item types
theme-system = System
theme-light = Light
theme-dark = Dark
setting-theme = Theme
setting-start-at-login = Start at login
setting-start-at-login-hint = Roost starts in the tray, so snoozes and questions reach you.
setting-user-name = Your name
setting-user-name-hint = Stands for {"{user}"} in a type’s rule.
setting-reply-style = Reply style
setting-reply-style-hint = How you like agents to answer you.
setting-morning-hour = Morning hour
setting-morning-hour-hint = When “tomorrow” and “next week” begin, from 0 to 23.
setting-evening-hour = Evening hour
setting-evening-hour-hint = When “this evening” begins, from 0 to 23.
setting-done-days = Days in Done
setting-done-days-hint = How long closed items stay listed. Search always finds them.
setting-empty-title = Empty inbox title
setting-empty-title-hint = Shown when nothing needs you.
setting-empty-message = Empty inbox message
setting-empty-message-hint = The line below that title.
setting-quiet-hours = Quiet hours
setting-quiet-hours-hint = Such as 22:00-07:00. One notification sums up afterwards.
setting-notify-command = Away command
setting-notify-command-hint = Runs when a question stays unseen, and gets it on standard input. For example: ntfy publish my-topic
setting-notify-after-minutes = Minutes before it runs
setting-notify-after-minutes-hint = How long a question may stay unseen first.
types-label = Label
types-icon = Icon
types-icon-hint = A codicon name, such as bug or rocket.
types-emoji = Emoji
types-emoji-hint = Shown in the terminal, and here if there is no icon.
types-ask = Default ask
types-ask-hint = For items that bring none of their own.
types-how = Rule
types-how-hint = How items of this type are to be handled.
types-new-name = Name of a new type
types-add = Add type
types-exists = There is a type “{ $key }” already.
types-reset = Reset to default
types-remove = Remove type

## Agents and turns

agent-cannot-start = Cannot start `{ $command }`: { $cause }.
agent-ended = { $agent } ended unexpectedly ({ $status }).
agent-hung-up = { $agent } closed its connection.
agent-rubbish = { $agent } printed something that is not ACP, and was stopped.
agent-silent = { $agent } said nothing for { $seconds } seconds, and was stopped.
agent-would-not-stop = { $agent } did not stop when it was told to, and was ended.
agent-was-stopped = { $agent } was stopped.
agent-error = { $agent } reported an error: { $cause }
agent-needs-sign-in = { $agent } needs you to sign in. In a terminal, run: { $command }
turn-stopped = You stopped this turn.
turn-cancelled = The agent ended this turn early.
turn-hit-limit = The agent reached its limit for one turn.
turn-refused = The agent declined to go on.
turn-silent = The agent ended its turn without a reply.
turn-finished = The agent has finished.
turn-retried = Trying again.
turn-expired = The request expired before it was answered, so the turn was stopped. Nothing was allowed or denied.
turn-abandoned = Roost was closed during this turn.
turn-new-session = { $agent } does not have the earlier session, so a new one was started with the conversation so far.
permission-ask = Allow this? { $what }
permission-untitled = Use a tool
chat-label = Conversation
closed-by-agent = by the agent
closed-denied = Denied { $by }

## Conversations

command-reply = Reply to your agent
command-compose = New conversation
command-stop = Stop the turn
keys-talking = Talk
row-working = Working…
reader-to-conversation = Open the conversation
permission-label = Permission
permission-question = May { $agent } do this?
progress-pending = Pending
progress-running = In progress
progress-completed = Completed
progress-failed = Failed
progress-unknown = The agent did not say how this ended
count-thousands = { $count }k
count-millions = { $count }M
talk-earlier = Show earlier messages
talk-thinking = Thinking…
talk-thought = Thought
talk-plan = The agent’s plan
talk-output-part = { $from }–{ $to } of { $of } KB
talk-output-more = Read on
talk-output-start = Back to the start
talk-last-output = The agent’s last output
talk-retry = Try again
talk-no-agent = To talk this through, install Hermes, Claude Code or another agent that speaks ACP.
talk-add-agent = Add an agent
talk-placeholder = Reply to your agent…
talk-placeholder-queue = Write the next message…
talk-placeholder-new = What should your agent do?
talk-field-label = Message to your agent
talk-commands = The agent’s commands
talk-attach = Attach files
talk-nothing-to-paste = The clipboard holds no text or image.
talk-remove = Remove
talk-stop = Stop
talk-send = Send
talk-agent = Agent
talk-model = Model
talk-tokens = { $used } tokens
talk-tokens-of = { $used } of { $of } tokens
queue-field-label = Queued message
queue-waiting = Queued for when this turn ends
queue-halted = Not sent, because the turn did not finish
compose-folder = Working folder
compose-folder-default = The default folder

## Agents in settings

settings-agents = Agents
settings-mcp = MCP server
agents-name = Name
agents-command = Command that speaks ACP
agents-add = Add agent
agents-not-installed = Not installed
agents-needs-adapter = Needs its ACP adapter
agents-stopped = Starts when needed
agents-starting = Starting…
agents-running = Running
agents-failed = Failed
agents-default = Default
agents-install = Install it with
agents-install-adapter = It is installed, but speaks ACP only through an adapter. Install that with
agents-sign-in = To sign in, run this in a terminal
agents-start = Start now
agents-look-again = Look again
agents-make-default = Make default
mcp-stdio = Conversations here get Roost’s tools by themselves. Give other MCP clients this command
mcp-listening = Listening at
mcp-failed = Cannot listen: { $cause }
mcp-token-keyring = Prints the bearer token, which is in your keyring
mcp-token-file = Prints the bearer token, which is in the data folder because there is no keyring
setting-inbox-dir = Working folder
setting-inbox-dir-hint = For conversations that name none. Empty means a folder of Roost’s own.
setting-agent-path = Extra PATH
setting-agent-path-hint = Folders to look for agents in first.
setting-agent-idle-minutes = Minutes until an idle agent stops
setting-agent-idle-minutes-hint = It starts again when you next write.
setting-agent-timeout-minutes = Minutes until a silent turn fails
setting-agent-timeout-minutes-hint = A running tool gets six times as long.
setting-mcp-enabled = Serve over HTTP
setting-mcp-enabled-hint = On 127.0.0.1 only, with a bearer token.
setting-mcp-port = Port
setting-mcp-port-hint = 0 picks a free one.
