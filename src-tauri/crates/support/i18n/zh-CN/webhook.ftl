# Model-translated. No native speaker has reviewed it.

webhook-no-secret = Webhook 没有密钥，因此未监听。请用 `roost webhook --token` 或 `roost webhook --github-secret` 生成。
webhook-port-roost = 另一个使用其他数据文件夹的 Roost 正在监听端口 { $port }。请将 webhook_port 设为空闲端口。
webhook-port-original = Hermes 的 desktop-inbox 插件正在监听端口 { $port }。关闭它后，Roost 即会接管。
webhook-port-other = 另一个程序正在监听端口 { $port }。请将 webhook_port 设为空闲端口。
webhook-cannot-listen = 无法监听 127.0.0.1:{ $port }：{ $cause }。
webhook-origin = 带 Origin 请求头的请求来自网页，已被拒绝。
webhook-route-unknown = 没有这个路由。可用路由：POST /item、POST /github、GET /answer/TICKET 和 GET /health。
webhook-token-unset = 未设置令牌，此路由已关闭。可用 `roost webhook --token` 生成。
webhook-token-wrong = 令牌错误或缺失。请以 `Authorization: Bearer TOKEN` 的形式发送。
webhook-secret-unset = 未设置 GitHub 密钥，此路由已关闭。可用 `roost webhook --github-secret` 生成。
webhook-signature-wrong = X-Hub-Signature-256 中的签名错误或缺失。
webhook-busy = 正在处理的请求过多，请一秒后重试。
webhook-slow = 请求体传输过慢。
webhook-body-broken = 无法读取请求体：{ $cause }。
webhook-not-utf8 = 请求体不是 UTF-8 文本。请转换编码，或改为发送文件路径。
webhook-title-missing = 缺少标题。请在地址后加上 ?title=TITLE，或发送含 title 或 question 的 JSON。
webhook-json = 无法使用该 JSON 请求体：{ $cause }。
webhook-title-and-question = title 和 question 只能提供一个。详情请放在 body 中。
webhook-not-object = 载荷不是 JSON 对象。
webhook-ticket-unknown = 没有问题对应此票据。请使用提交时返回的 answer_path。
webhook-ignored-ping = ping
webhook-ignored-event = 不是拉取请求事件
webhook-ignored-action = 动作是 { $action }
webhook-ignored-team = 审查请求发给了团队
webhook-ignored-reviewer = 审查请求发给了其他人
webhook-ignored-login = 不知道你的 GitHub 用户名；请设置 github_login
webhook-ignored-closed = 拉取请求已关闭
webhook-ignored-overtaken = 更晚的事件已先到达
webhook-ignored-no-item = 此拉取请求没有未完成的审查
webhook-review-ask = 请审查此拉取请求。
webhook-review-body =
    { $title }

    { $link }

    { $requester } 请你审查 { $head } → { $base }。
webhook-review-withdrawn = 审查请求已撤回。
webhook-review-merged = 拉取请求已合并。
webhook-review-closed = 拉取请求已关闭。
run-failed = { $name } 失败
run-overdue = { $name } 已逾期
run-exit-status = 退出状态 { $code }
run-signal = 被 { $signal } 终止
run-cannot-start = 无法启动 { $program }：{ $cause }
run-error = { $cause }：{ $line }
run-failed-body = { $cause }。{ $printed }
run-output =
    输出的末尾：

    { $output }
run-no-output = 它没有输出任何文本。
run-with-command =
    { $body }

    命令：

    { $command }
run-silent = 应每 { $every } 运行一次，上次报到是在 { $at }。
run-unfinished = 应每 { $every } 运行一次。{ $at } 开始的那次运行尚未结束，或已被终止。
run-overdue-body =
    { $error }

    如果该任务已不再使用，可用此命令停止监视：

    { $stop }
run-recovered = 任务已运行并成功。
run-pinged = 任务已报到。
run-stopped = 已不再监视该任务。
run-unknown = 没有名为“{ $name }”的任务。{ $expected }
run-unknown-ping = 还没有名为“{ $name }”的任务。请说明它多久运行一次，例如 --every 1h。{ $expected }
run-expected = { $count ->
        [0] 没有正在监视的任务。
       *[other] 正在监视的任务：{ $names }。
    }
