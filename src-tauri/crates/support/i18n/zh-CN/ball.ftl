# Model-translated. No native speaker has reviewed it.

ball-your-move = 轮到你
ball-stalled = 卡住了
ball-working = 进行中
ball-done = 已完成
ball-guess = { $state }（推测）
ball-quoted = “{ $note }”
ball-interrupted = 你打断了它。
ball-gone = 进程在中途退出了。
ball-minutes = { $count } 分钟
ball-hours = { $count } 小时
ball-days = { $count } 天
ball-this-chat = 本对话
ball-unknown = 还没有本对话的记录。
ball-waiting = { $count ->
        [0] 没有对话在等你。
       *[other] 有 { $count } 个对话在等你：
    }
ball-count = { $state }：{ $count }
ball-more = ……还有 { $count } 个
ball-elsewhere = 别处还有 { $count } 个对话在等你，私聊可查看详情。
ball-forgotten = 已忘记本对话，下一条消息起重新记录。
ball-forgotten-stale = 已忘记 { $count } 个闲置对话。
ball-direct-only = 这个命令只能在私聊中使用。
ball-trouble = Roost 无法读取对话记录：{ $cause }
ball-help =
    /ball：本对话轮到谁
    /ball all：等得最久的对话，以及卡住、进行中和已完成的对话
    /ball all hide：同上，但隐去名称
    /ball more：所有在等你的对话
    /ball done：已完成的对话
    /ball forget：忘记本对话
    /ball forget stale：忘记因闲置而隐藏的对话
ball-ask-waiting = 它在等你。
ball-ask-silent = 已有一段时间没有动静。
ball-ask-promised = 此后没有下文：“{ $note }”
ball-ask-failed = 本轮失败。{ $note }
ball-ask-background = 正在后台工作。
ball-ask-approve = 允许此操作？{ $what }
ball-ask-plan = 批准该计划？
ball-closed-ended = 会话已结束
ball-closed-idle = 已闲置多日
ball-closed-muted = 其来源已静音
ball-closed-forgotten = 已被忘记
ball-closed-elsewhere = 已在对话中处理
ball-allow = 允许
ball-deny = 拒绝
ball-no-command = “{ $arguments }”不是 `roost ball` 的命令。可用 all、more、done、all hide、forget stale 或 judge。
ball-not-a-chat = Roost 已不再跟踪此对话。
ball-outside = 此对话在 Roost 之外进行，无法就它发起新对话。
ball-reply-terminal = 你的回复将通过 Hermes 命令行继续该会话，不会显示在仍打开的终端中。
ball-reply-api = 你的回复将通过 Hermes 的 API 服务器发送。回答显示在这里，不会发到 { $platform }。
ball-reply-platform = 请在 { $platform } 上回复。开启 Hermes 的 API 服务器后，也可以在这里回复。
ball-reply-busy = 此对话的本轮尚未结束，请到它运行的地方回答。
ball-closed-no-window = 现在只能在终端中回答
