# Model-translated. No native speaker has reviewed it.

chats-your-move = 轮到你
chats-stalled = 卡住了
chats-working = 进行中
chats-done = 已完成
chats-guess = { $state }（推测）
chats-quoted = “{ $note }”
chats-interrupted = 你打断了它。
chats-gone = 进程在中途退出了。
chats-minutes = { $count } 分钟
chats-hours = { $count } 小时
chats-days = { $count } 天
chats-this-chat = 本对话
chats-unknown = 还没有本对话的记录。
chats-waiting = { $count ->
        [0] 没有对话在等你。
       *[other] 有 { $count } 个对话在等你：
    }
chats-count = { $state }：{ $count }
chats-more = ……还有 { $count } 个
chats-elsewhere = 别处还有 { $count } 个对话在等你，私聊可查看详情。
chats-forgotten = 已忘记本对话，下一条消息起重新记录。
chats-forgotten-stale = 已忘记 { $count } 个闲置对话。
chats-direct-only = 这个命令只能在私聊中使用。
chats-error = Roost 无法读取对话记录：{ $cause }
chats-help =
    /ball：本对话轮到谁
    /ball all：等得最久的对话，以及卡住、进行中和已完成的对话
    /ball all hide：同上，但隐去名称
    /ball more：所有在等你的对话
    /ball done：已完成的对话
    /ball forget：忘记本对话
    /ball forget stale：忘记因闲置而隐藏的对话
chats-ask-waiting = 它在等你。
chats-ask-silent = 已有一段时间没有动静。
chats-ask-promised = 此后没有下文：“{ $note }”
chats-ask-failed = 本轮失败。{ $note }
chats-ask-background = 正在后台工作。
chats-ask-approve = 允许此操作？{ $what }
chats-ask-plan = 批准该计划？
chats-closed-ended = 会话已结束
chats-closed-idle = 已闲置多日
chats-closed-muted = 其来源已静音
chats-closed-forgotten = 已被忘记
chats-closed-elsewhere = 已在对话中处理
chats-allow = 允许
chats-deny = 拒绝
chats-no-command = “{ $arguments }”不是 `roost ball` 的命令。可用 all、more、done、all hide、forget stale 或 judge。
chats-not-a-chat = Roost 已不再跟踪此对话。
chats-outside = 此对话在 Roost 之外进行，无法就它发起新对话。
chats-reply-terminal = 你的回复将通过 Hermes 命令行继续该会话，不会显示在仍打开的终端中。
chats-reply-api = 你的回复将通过 Hermes 的 API 服务器发送。回答显示在这里，不会发到 { $platform }。
chats-reply-platform = 请在 { $platform } 上回复。开启 Hermes 的 API 服务器后，也可以在这里回复。
chats-reply-busy = 此对话的本轮尚未结束，请到它运行的地方回答。
chats-closed-no-window = 现在只能在终端中回答
