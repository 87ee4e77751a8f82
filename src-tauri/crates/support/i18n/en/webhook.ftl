## The listener

webhook-no-secret = The webhook has no secret, so it does not listen. Make one with `roost webhook --token` or `roost webhook --github-secret`.
webhook-port-roost = Another Roost, with another data folder, listens on port { $port }. Set webhook_port to a free one.
webhook-port-original = Hermes’s desktop-inbox plugin listens on port { $port }. Switch it off, and Roost takes over.
webhook-port-other = Another program listens on port { $port }. Set webhook_port to a free one.
webhook-cannot-listen = Cannot listen on 127.0.0.1:{ $port }: { $cause }.

## Refusals

webhook-origin = A request with an Origin header comes from a web page, and is refused.
webhook-route-unknown = There is no such route. The routes are POST /item, POST /github, GET /answer/TICKET and GET /health.
webhook-token-unset = This route is off, because no token is set. `roost webhook --token` makes one.
webhook-token-wrong = The token is wrong or missing. Send it as `Authorization: Bearer TOKEN`.
webhook-secret-unset = This route is off, because no GitHub secret is set. `roost webhook --github-secret` makes one.
webhook-signature-wrong = The signature in X-Hub-Signature-256 is wrong or missing.
webhook-busy = Too many requests are in progress. Try again in a second.
webhook-slow = The body arrived too slowly.
webhook-body-broken = The body cannot be read: { $cause }.
webhook-not-utf8 = The body is not UTF-8 text. Convert it, or send a file’s path instead.
webhook-title-missing = The title is missing. Add ?title=TITLE to the address, or send JSON with a title or a question.
webhook-json = The JSON body cannot be used: { $cause }.
webhook-title-and-question = Give a title or a question, not both. The detail belongs in the body.
webhook-not-object = The payload is not a JSON object.
webhook-ticket-unknown = No question has this ticket. Use the answer_path that filing it returned.

## GitHub

webhook-ignored-ping = ping
webhook-ignored-event = not a pull request event
webhook-ignored-action = the action is { $action }
webhook-ignored-team = the review is requested from a team
webhook-ignored-reviewer = the review is requested from someone else
webhook-ignored-login = your GitHub login is unknown; set github_login
webhook-ignored-closed = the pull request is closed
webhook-ignored-overtaken = a later event came first
webhook-ignored-no-item = no review of this pull request is open
webhook-review-ask = Review this pull request.
webhook-review-body =
    { $title }

    { $link }

    { $requester } asks for your review of { $head } → { $base }.
webhook-review-withdrawn = The review request was withdrawn.
webhook-review-merged = The pull request was merged.
webhook-review-closed = The pull request was closed.

## `roost run` and `roost ping`

run-failed = { $name } failed
run-overdue = { $name } is overdue
run-exit-status = Exit status { $code }
run-signal = Ended by { $signal }
run-cannot-start = Cannot start { $program }: { $cause }
run-error = { $cause }: { $line }
run-failed-body = { $cause }. { $printed }
run-output =
    Its output ends:

    { $output }
run-no-output = It printed no text.
run-with-command =
    { $body }

    The command:

    { $command }
run-silent = Expected every { $every }, and last heard from on { $at }.
run-unfinished = Expected every { $every }. The run that started on { $at } has not ended, or was killed.
run-overdue-body =
    { $error }

    If the job is gone for good, this stops expecting it:

    { $stop }
run-recovered = The job ran and succeeded.
run-pinged = The job reported in.
run-stopped = The job is no longer expected.
run-unknown = No job is named “{ $name }”. { $expected }
run-unknown-ping = No job is named “{ $name }” yet. Say how often to expect it, as in --every 1h. { $expected }
run-expected = { $count ->
        [0] No job is expected.
       *[other] The expected jobs are: { $names }.
    }
