# Model-translated. No native speaker has reviewed it.

ball-your-move = あなたの番
ball-stalled = 停滞中
ball-working = 作業中
ball-done = 完了
ball-guess = { $state }（推測）
ball-quoted = 「{ $note }」
ball-interrupted = あなたが中断しました。
ball-gone = ターンの途中でプロセスが終了しました。
ball-minutes = { $count }分
ball-hours = { $count }時間
ball-days = { $count }日
ball-this-chat = このチャット
ball-unknown = このチャットの記録はありません。
ball-waiting = { $count ->
        [0] 返信待ちのチャットはありません。
       *[other] { $count }件のチャットが返信を待っています：
    }
ball-count = { $state }：{ $count }
ball-more = …ほか{ $count }件
ball-elsewhere = ほかに{ $count }件が返信待ちです。詳細はダイレクトメッセージで確認できます。
ball-forgotten = 次のメッセージまで、このチャットの記録を消去しました。
ball-forgotten-stale = 休止中のチャット{ $count }件の記録を消去しました
ball-direct-only = ダイレクトメッセージでのみ使えます。
ball-trouble = Roostがチャットを読み取れません：{ $cause }
ball-help =
    /ball：このチャットで誰の番かを表示
    /ball all：待ち時間の長いチャットと、停滞中・作業中・完了のチャット
    /ball all hide：同じ内容を名前なしで表示
    /ball more：返信待ちのすべてのチャット
    /ball done：完了したチャット
    /ball forget：このチャットの記録を消去
    /ball forget stale：休止中で非表示のチャットの記録を消去
ball-ask-waiting = あなたの返信を待っています。
ball-ask-silent = しばらく作業の様子がありません。
ball-ask-promised = その後、動きがありません：「{ $note }」
ball-ask-failed = ターンが失敗しました。{ $note }
ball-ask-background = バックグラウンドで作業中です。
ball-ask-approve = 許可しますか？ { $what }
ball-ask-plan = 計画を承認しますか？
ball-closed-ended = セッションが終了しました
ball-closed-idle = 何日も動きがありません
ball-closed-muted = 送信元がミュートされています
ball-closed-forgotten = 記録が消去されました
ball-closed-elsewhere = チャット内で対応済みです
ball-allow = 許可
ball-deny = 拒否
ball-no-command = 「{ $arguments }」は `roost ball` のコマンドではありません。all、more、done、all hide、forget stale、judge のいずれかを指定してください。
ball-not-a-chat = Roostはこのチャットをもう追跡していません。
ball-outside = Roostの外で行われているチャットのため、ここから会話は始められません。
ball-reply-terminal = 返信すると、Hermesのコマンドライン経由でセッションを続けます。開いたままのターミナルには表示されません。
ball-reply-api = 返信はHermesのAPIサーバー経由で送られます。応答はここに表示され、{ $platform }には投稿されません。
ball-reply-platform = { $platform }で返信してください。HermesのAPIサーバーをオンにすると、ここからも返信できます。
ball-reply-busy = このチャットはターンの途中です。実行中の場所で回答してください。
ball-closed-no-window = ターミナルでしか回答できなくなりました
