## Adding a machine

remote-bad-name = A machine's name is up to 32 letters, digits, dots, dashes and underscores, and starts with a letter or a digit.
remote-bad-target = The target is what you give ssh: HOST, USER@HOST or ssh://USER@HOST:PORT. Put any options in your ssh configuration.
remote-bad-command = The command must be one line of at most 1,000 characters.
remote-taken = There is a machine named { $machine } already, at { $target }. Remove it first.
remote-most-machines = Roost follows at most { $most } machines.
remote-unknown = There is no machine named “{ $machine }”.
remote-pairing-unknown = There is no pairing with the id “{ $id }”.
remote-pair-over-ssh = Pairing starts on the other machine, with “roost remote add”. It is accepted only as the command of an ssh login.
remote-attach-no-host = No Roost of this version is running here. Start “roost serve”.
remote-paired-title = { $label } was paired as an operator
remote-paired-ask = Was that you, from { $address }?
remote-paired-body = Its window can now answer questions and approve requests on this machine. If that was not you, run this on the machine that filed this item:

## Why a machine cannot be reached

remote-no-ssh = Cannot run ssh: { $cause }. Install OpenSSH's client.
remote-host-unknown = ssh does not know the host key of { $target }, or of a jump host on the way. Run “ssh { $target }” in a terminal once, and check the fingerprint.
remote-host-changed = The host key of { $target }, or of a jump host on the way, has changed, so ssh refuses to connect. Run “ssh { $target }” in a terminal to see the warning.
remote-no-key = { $target } accepted none of your keys, and Roost never asks for a password or a passphrase. Load your key with ssh-add, or install it with ssh-copy-id. ssh said: { $cause }
remote-no-roost = { $machine } cannot run “{ $command }”. ssh gives commands a shorter PATH than a login has, so install Roost there, or add the machine with the full path as its command. Its shell said: { $cause }
remote-ssh-failed = Cannot reach { $target }: { $cause }
remote-silent = { $target } does not answer.
remote-closed = The link to { $machine } was closed.
remote-said = { $machine } says: { $cause }
remote-nonsense = { $machine } sent something that Roost cannot accept.
remote-too-many = { $machine } has more than { $most } open items, which is more than Roost copies.
remote-too-large = The reply is too large to send to another machine.
remote-not-serving = Roost is not running on { $machine }. Start “roost serve” there.
remote-old-host = Roost was updated on { $machine }, and another version is still running. Restart “roost serve” there.
remote-too-old = The Roost on { $machine } is too old to attach to. Update Roost on { $machine }.
remote-update-there = { $machine } has Roost { $theirs }, which is too old for this with { $ours }. Update Roost on { $machine }.
remote-update-here = { $machine } has Roost { $theirs }, which is too new for this with { $ours }. Update Roost on this machine.
remote-not-paired = { $machine } is no longer paired with this machine. Pair again in Settings, or with “roost remote add { $machine } { $target }”.
remote-no-secret = The secret for { $machine } is not in the keyring. Unlock the keyring, or pair again with “roost remote add { $machine } { $target }”.
remote-agent-there = { $machine } takes this login for an agent's, because an agent's variables are set in it. Remove them from the shell's start-up files there.
remote-not-over-ssh = { $machine } pairs only when its ssh server runs roost itself, or through a shell or sudo.
remote-no-host = Roost is not running here.
remote-down-title = { $machine } is unreachable
remote-down-body = Its rows stay as they were last seen. Roost keeps trying, and closes this item when the link is back.
remote-is-back = the link is back
remote-was-removed = the machine was removed

## Its items

remote-offline = { $machine } is unreachable, so nothing was sent. Only done and snooze wait for the link.
remote-no-reply = { $machine } did not reply, so it is not known whether it got this. It is not sent again.
remote-not-here = “{ $title }” belongs to { $machine }. Do this in the window, or on that machine.
remote-partial = (This is only the beginning. The rest is on { $machine }.)
remote-source = { $source } on { $machine }
remote-on = On { $machine }
remote-stale = stale
remote-stale-detail = { $machine } is not connected, so this may be out of date. Done and snooze wait for the link; answers and replies need it.
remote-resume = Go on with it in a terminal on { $machine }
remote-no-agent = No agent was found on { $machine }.
remote-no-frames = Custom widgets and pages from { $machine } do not run on this machine.

## Settings and the switcher

remote-settings = Machines
remote-settings-lead = Items from machines that run “roost serve” show in this inbox. Roost reaches them with your own ssh, keys and configuration.
remote-name = Name
remote-target = SSH target
remote-command = Command there, if not “roost”
remote-add = Add machine
remote-adding = Pairing…
remote-added = Paired with { $machine }.
remote-added-no-keyring = Paired with { $machine }. No keyring answered, so the secret is in a file that only you can read.
remote-removed = Removed { $machine }.
remote-removed-untold = Removed { $machine }. It could not be told, so it still lists the pairing.
remote-remove = Remove
remote-retry = Try now
remote-pair-again = Pair again
remote-connected = Connected
remote-connecting = Connecting…
remote-unreachable = Unreachable
remote-version = Roost { $version }
remote-heard = last connected { $when }
remote-queued = { $count ->
    [one] 1 change waits
   *[other] { $count } changes wait
}
remote-pairings-lead = These may attach to this machine, and approve anything on it.
remote-pairing-facts = From { $address }, paired { $when }
remote-revoke = Revoke
remote-switcher = Machine
remote-here = This machine
remote-option-down = { $machine } (not connected)
remote-switch-to = Show the next machine
