# What /ball answers. Model-translated.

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
