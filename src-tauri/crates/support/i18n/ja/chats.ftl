# Model-translated. No native speaker has reviewed it.

chats-your-move = あなたの番
chats-stalled = 停滞中
chats-working = 作業中
chats-done = 完了
chats-guess = { $state }（推測）
chats-quoted = 「{ $note }」
chats-interrupted = あなたが中断しました。
chats-gone = ターンの途中でプロセスが終了しました。
chats-minutes = { $count }分
chats-hours = { $count }時間
chats-days = { $count }日
chats-this-chat = このチャット
chats-unknown = このチャットの記録はありません。
chats-waiting = { $count ->
        [0] 返信待ちのチャットはありません。
       *[other] { $count }件のチャットが返信を待っています：
    }
chats-count = { $state }：{ $count }
chats-more = …ほか{ $count }件
chats-elsewhere = ほかに{ $count }件が返信待ちです。詳細はダイレクトメッセージで確認できます。
chats-forgotten = 次のメッセージまで、このチャットの記録を消去しました。
chats-forgotten-stale = 休止中のチャット{ $count }件の記録を消去しました
chats-direct-only = ダイレクトメッセージでのみ使えます。
chats-error = Roostがチャットを読み取れません：{ $cause }
chats-help =
    /ball：このチャットで誰の番かを表示
    /ball all：待ち時間の長いチャットと、停滞中・作業中・完了のチャット
    /ball all hide：同じ内容を名前なしで表示
    /ball more：返信待ちのすべてのチャット
    /ball done：完了したチャット
    /ball forget：このチャットの記録を消去
    /ball forget stale：休止中で非表示のチャットの記録を消去
chats-ask-waiting = あなたの返信を待っています。
chats-ask-silent = しばらく作業の様子がありません。
chats-ask-promised = その後、動きがありません：「{ $note }」
chats-ask-failed = ターンが失敗しました。{ $note }
chats-ask-background = バックグラウンドで作業中です。
chats-ask-approve = 許可しますか？ { $what }
chats-ask-plan = 計画を承認しますか？
chats-closed-ended = セッションが終了しました
chats-closed-idle = 何日も動きがありません
chats-closed-muted = 送信元がミュートされています
chats-closed-forgotten = 記録が消去されました
chats-closed-elsewhere = チャット内で対応済みです
chats-allow = 許可
chats-deny = 拒否
chats-no-command = 「{ $arguments }」は `roost ball` のコマンドではありません。all、more、done、all hide、forget stale、judge のいずれかを指定してください。
chats-not-a-chat = Roostはこのチャットをもう追跡していません。
chats-outside = Roostの外で行われているチャットのため、ここから会話は始められません。
chats-reply-terminal = 返信すると、Hermesのコマンドライン経由でセッションを続けます。開いたままのターミナルには表示されません。
chats-reply-api = 返信はHermesのAPIサーバー経由で送られます。応答はここに表示され、{ $platform }には投稿されません。
chats-reply-platform = { $platform }で返信してください。HermesのAPIサーバーをオンにすると、ここからも返信できます。
chats-reply-busy = このチャットはターンの途中です。実行中の場所で回答してください。
chats-closed-no-window = ターミナルでしか回答できなくなりました
