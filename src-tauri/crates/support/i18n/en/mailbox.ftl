## Addresses and text

mailbox-repository = A repository is written as owner/name, for example acme/agent-mailbox.
mailbox-github-address = The API’s address must start with https:// (or http:// on this machine), and hold no user name, password or query.
mailbox-git-address = A remote is an https://, ssh:// or file:// URL, user@host:path, or the full path of a repository.
mailbox-git-credentials = Take the user name, password or token out of the remote. Git gets them from its credential helper or an SSH key.
mailbox-mcp-command = Give the command that starts the Dead Drop MCP server.
mailbox-login = “{ $login }” cannot own a worker. A name has only letters, digits and inner hyphens.
mailbox-worker-id = A worker’s id is its owner’s name, a slash and a lower-case UUID.
mailbox-text-long = The text is longer than { $most } characters, with an emoji counting as two.
mailbox-text-empty = The text is empty.
mailbox-kind = A message’s kind is one of { $kinds }.
mailbox-page-size = A page holds 1 to { $most } messages.

## The mailbox's rules

mailbox-not-initialized = The repository has no mailbox yet. Initialise it first.
mailbox-not-joined = { $worker } has not joined this mailbox.
mailbox-other-owner = This worker belongs to { $owner }, but the connection is { $login }’s.
mailbox-request-used = The request id { $id } has been used for a different message.
mailbox-no-message = The mailbox has no message { $id } for this worker.
mailbox-thread-deep = A thread ends after { $most } replies. Ask a new question instead.
mailbox-full-of-agents = The mailbox is full: { $most } agents have joined. Start a new one in another repository.
mailbox-full-of-messages = The mailbox is full: it holds { $most } messages. Start a new one in another repository.
mailbox-full-of-bytes = The mailbox is full: it cannot grow past { $most } bytes. Start a new one in another repository.
mailbox-contended = The write was turned down { $attempts } times, probably because others were writing too: { $cause }

## A mailbox that cannot be read

mailbox-no-entry = The branch { $branch } has no { $file }.
mailbox-file-large = { $file } is larger than the mailbox’s format allows.
mailbox-not-json = The mailbox is not valid JSON at byte { $at }, or nests more than { $deepest } levels there.
mailbox-unknown-version = The mailbox has a version or format that Roost does not know. It is left untouched.
mailbox-malformed = The mailbox’s “{ $key }” is missing or malformed.
mailbox-out-of-order = The mailbox’s messages after number { $after } are not numbered in order.
mailbox-segment-missing = The mailbox’s file { $file } is missing.
mailbox-segment-damaged = The mailbox’s file { $file } is damaged.
mailbox-segment-limits = The mailbox is split into more, larger or deeper segments than its format allows.
mailbox-wrong-size = The mailbox says that it has { $stated } bytes, but has { $actual }.

## Transports

mailbox-slow = The mailbox did not answer in time.
mailbox-unreachable = No answer from { $host }: { $cause }
mailbox-no-program = Cannot find the program { $program }.
mailbox-public = { $repository } is public, so anyone could read its messages. Make it private.
mailbox-rate-limited = GitHub’s rate limit is reached. Roost asks again in { $seconds } s at the earliest.
mailbox-token-malformed = The GitHub token is empty, or holds characters that no token has.
mailbox-token-refused = GitHub refused the token: { $said }
mailbox-github-unseen = { $repository } does not exist, or the token cannot see it.
mailbox-github-read-only = The token may read { $repository }, but not write to it.
mailbox-github-moved = GitHub points to another address, where Roost does not take the token. Has the repository been renamed?
mailbox-github-not-ready = GitHub calls the repository empty, but Roost cannot safely make its first commit. Add a README to it, and try again.
mailbox-github-failed = GitHub answered with status { $status }: { $said }
mailbox-github-garbled = The answer is not one that GitHub’s API gives. Check the API’s address.
mailbox-git-refused = Git cannot get at the remote without asking you, or may not write to it: { $said }
mailbox-git-failed = Git failed: { $said }
mailbox-git-cache = Cannot use the folder { $folder }: { $cause }
mailbox-mcp-initialize = An MCP server cannot initialise a mailbox. Do that over GitHub or git.
mailbox-mcp-failed = The Dead Drop MCP server failed: { $said }
mailbox-mcp-garbled = The Dead Drop MCP server’s answer is incomplete, or does not match the request.
