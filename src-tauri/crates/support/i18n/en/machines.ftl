## Adding a machine

machine-bad-name = A machine's name is up to 32 letters, digits, dots, dashes and underscores, and starts with a letter or a digit.
machine-bad-target = The target is what you give ssh: HOST, USER@HOST or ssh://USER@HOST:PORT. Put any options in your ssh configuration.
machine-bad-command = The command must be one line of at most 1,000 characters.
machine-taken = There is a machine named { $machine } already, at { $target }. Remove it first.
machine-most-machines = Roost follows at most { $most } machines.
machine-unknown = There is no machine named “{ $machine }”.
machine-pairing-unknown = There is no pairing with the id “{ $id }”.
machine-pair-over-ssh = Pairing starts on the other machine, with “roost remote add”. It is accepted only as the command of an ssh login.
machine-attach-no-daemon = No Roost of this version is running here. Start “roost serve”.
machine-paired-title = { $label } was paired as an operator
machine-paired-ask = Was that you, from { $address }?
machine-paired-body = Its window can now answer questions and approve requests on this machine. If that was not you, run this on the machine that filed this item:

## Why a machine cannot be reached

machine-no-ssh = Cannot run ssh: { $cause }. Install OpenSSH's client.
machine-host-unknown = ssh does not know the host key of { $target }, or of a jump host on the way. Run “ssh { $target }” in a terminal once, and check the fingerprint.
machine-host-changed = The host key of { $target }, or of a jump host on the way, has changed, so ssh refuses to connect. Run “ssh { $target }” in a terminal to see the warning.
machine-no-key = { $target } accepted none of your keys, and Roost never asks for a password or a passphrase. Load your key with ssh-add, or install it with ssh-copy-id. ssh said: { $cause }
machine-no-roost = { $machine } cannot run “{ $command }”. ssh gives commands a shorter PATH than a login has, so install Roost there, or add the machine with the full path as its command. Its shell said: { $cause }
machine-ssh-failed = Cannot reach { $target }: { $cause }
machine-silent = { $target } does not answer.
machine-closed = The link to { $machine } was closed.
machine-said = { $machine } says: { $cause }
machine-nonsense = { $machine } sent something that Roost cannot accept.
machine-too-many = { $machine } has more than { $most } open items, which is more than Roost copies.
machine-too-large = The reply is too large to send to another machine.
machine-not-serving = Roost is not running on { $machine }. Start “roost serve” there.
machine-old-daemon = Roost was updated on { $machine }, and another version is still running. Restart “roost serve” there.
machine-too-old = The Roost on { $machine } is too old to attach to. Update Roost on { $machine }.
machine-update-there = { $machine } has Roost { $theirs }, which is too old for this with { $ours }. Update Roost on { $machine }.
machine-update-here = { $machine } has Roost { $theirs }, which is too new for this with { $ours }. Update Roost on this machine.
machine-not-paired = { $machine } is no longer paired with this machine. Pair again in Settings, or with “roost remote add { $machine } { $target }”.
machine-no-secret = The secret for { $machine } is not in the keyring. Unlock the keyring, or pair again with “roost remote add { $machine } { $target }”.
machine-agent-there = { $machine } takes this login for an agent's, because an agent's variables are set in it. Remove them from the shell's start-up files there.
machine-not-over-ssh = { $machine } pairs only when its ssh server runs roost itself, or through a shell or sudo.
machine-no-daemon = Roost is not running here.
machine-down-title = { $machine } is unreachable
machine-down-body = Its rows stay as they were last seen. Roost keeps trying, and closes this item when the link is back.
machine-is-back = the link is back
machine-was-removed = the machine was removed

## Its items

machine-offline = { $machine } is unreachable, so nothing was sent. Only done and snooze wait for the link.
machine-no-reply = { $machine } did not reply, so it is not known whether it got this. It is not sent again.
machine-not-here = “{ $title }” belongs to { $machine }. Do this in the window, or on that machine.
machine-partial = (This is only the beginning. The rest is on { $machine }.)
machine-source = { $source } on { $machine }
machine-on = On { $machine }
machine-stale = stale
machine-stale-detail = { $machine } is not connected, so this may be out of date. Done and snooze wait for the link; answers and replies need it.
machine-resume = Go on with it in a terminal on { $machine }
machine-no-agent = No agent was found on { $machine }.
machine-no-frames = Custom widgets and pages from { $machine } do not run on this machine.

## Settings and the switcher

machine-settings = Machines
machine-settings-lead = Items from machines that run “roost serve” show in this inbox. Roost reaches them with your own ssh, keys and configuration.
machine-name = Name
machine-target = SSH target
machine-command = Command there, if not “roost”
machine-add = Add machine
machine-adding = Pairing…
machine-added = Paired with { $machine }.
machine-added-no-keyring = Paired with { $machine }. No keyring answered, so the secret is in a file that only you can read.
machine-removed = Removed { $machine }.
machine-removed-untold = Removed { $machine }. It could not be told, so it still lists the pairing.
machine-remove = Remove
machine-retry = Try now
machine-pair-again = Pair again
machine-connected = Connected
machine-connecting = Connecting…
machine-unreachable = Unreachable
machine-version = Roost { $version }
machine-heard = last connected { $when }
machine-queued = { $count ->
    [one] 1 change waits
   *[other] { $count } changes wait
}
machine-pairings-lead = These may attach to this machine, and approve anything on it.
machine-pairing-facts = From { $address }, paired { $when }
machine-revoke = Revoke
machine-switcher = Machine
machine-here = This machine
machine-option-down = { $machine } (not connected)
machine-switch-to = Show the next machine
