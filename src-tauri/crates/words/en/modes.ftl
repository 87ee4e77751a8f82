# Modes: the gate's reasons, and the messages that cards send.

gate-writes = It writes a file.
gate-not-the-plan = Only the plan may be written: a .md or .json file directly in { $folder }/.
gate-unknown-tool = This tool is not known to be read-only.
gate-plan-outside = “{ $path }” is not a file in { $folder }/, so it was not read.

mode-ask-plan = Implement this plan? { $plan }
mode-ask-continue = Go on with the plan?
mode-ask-debug = Follow the steps. Is it fixed?
mode-say-answers = Write the plan with these answers.
mode-say-assume = Write the plan without my answers, and state what you assumed.
mode-say-implement = Carry out the plan in { $file }, step by step.
mode-say-modify = Change the plan in { $file }:
mode-say-still-broken = I followed the steps, and it is still not working.
mode-say-fixed = It is fixed. Remove the debug logging.
mode-say-leftovers = This debug logging is still there. Remove it too.
mode-card-incomplete = The card needs an answer to each of its questions.
mode-card-stale = Only the newest card can be used, once, and not during a turn.
mode-plan-remote = The plan is on another machine, so it cannot be shown here.
mode-no-changes = Checked with git: no file changed in this turn.
mode-only-the-plan = Checked with git: nothing but the plan changed in this turn.
mode-no-leftovers = Roost searched the folder: no marked debug logging is left.
mode-search-cut = The folder is too large to search in full. No marked debug logging was found in the part that was searched.
mode-search-remote = The files are on another machine, so Roost could not check that the debug logging is gone.
mode-own-session = That session belongs to a conversation in Roost. Set its mode there.
mode-blank-session = The session id is blank. Give the id that the agent shows.
mode-is = This chat is in { $mode } mode, and the default is { $default }.
mode-usage = /mode ask, agent, plan or debug sets the default for all chats. Add “here” for this chat alone.
mode-set-here = This chat is now in { $mode } mode.
mode-set-default = The default mode is now { $mode }.
mode-no-chat = This chat has no id yet. Send a message first.
mode-name-ask = Ask
mode-name-agent = Agent
mode-name-plan = Plan
mode-name-debug = Debug
