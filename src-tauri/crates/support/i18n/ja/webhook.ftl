# Model-translated. No native speaker has reviewed it.

webhook-no-secret = Webhookにシークレットがないため、待ち受けていません。`roost webhook --token` または `roost webhook --github-secret` で作成してください。
webhook-port-roost = 別のデータフォルダを使うRoostが、ポート{ $port }で待ち受けています。webhook_port に空きポートを設定してください。
webhook-port-original = Hermesの desktop-inbox プラグインがポート{ $port }で待ち受けています。オフにすると、Roostが引き継ぎます。
webhook-port-other = 別のプログラムがポート{ $port }で待ち受けています。webhook_port に空きポートを設定してください。
webhook-cannot-listen = 127.0.0.1:{ $port } で待ち受けできません：{ $cause }。
webhook-origin = Origin ヘッダー付きのリクエストはWebページからのものなので、拒否します。
webhook-route-unknown = そのルートはありません。使えるのは POST /item、POST /github、GET /answer/TICKET、GET /health です。
webhook-token-unset = トークンが未設定のため、このルートはオフです。`roost webhook --token` で作成できます。
webhook-token-wrong = トークンが正しくないか、ありません。`Authorization: Bearer TOKEN` として送ってください。
webhook-secret-unset = GitHubのシークレットが未設定のため、このルートはオフです。`roost webhook --github-secret` で作成できます。
webhook-signature-wrong = X-Hub-Signature-256 の署名が正しくないか、ありません。
webhook-busy = 処理中のリクエストが多すぎます。1秒後に再試行してください。
webhook-slow = 本文の受信に時間がかかりすぎました。
webhook-body-broken = 本文を読み取れません：{ $cause }。
webhook-not-utf8 = 本文がUTF-8のテキストではありません。変換するか、代わりにファイルのパスを送ってください。
webhook-title-missing = タイトルがありません。アドレスに ?title=TITLE を付けるか、title または question を含むJSONを送ってください。
webhook-json = JSONの本文を使えません：{ $cause }。
webhook-title-and-question = title と question はどちらか一方だけを指定してください。詳細は body に入れます。
webhook-not-object = ペイロードがJSONオブジェクトではありません。
webhook-ticket-unknown = このチケットの質問はありません。登録時に返された answer_path を使ってください。
webhook-ignored-ping = ping
webhook-ignored-event = プルリクエストのイベントではありません
webhook-ignored-action = アクションが { $action } です
webhook-ignored-team = チームへのレビュー依頼です
webhook-ignored-reviewer = ほかの人へのレビュー依頼です
webhook-ignored-login = GitHubのユーザー名が不明です。github_login を設定してください
webhook-ignored-closed = プルリクエストはクローズされています
webhook-ignored-overtaken = より新しいイベントが先に届きました
webhook-ignored-no-item = このプルリクエストに未完了のレビューはありません
webhook-review-ask = このプルリクエストをレビューしてください。
webhook-review-body =
    { $title }

    { $link }

    { $requester }から { $head } → { $base } のレビュー依頼が届いています。
webhook-review-withdrawn = レビュー依頼が取り下げられました。
webhook-review-merged = プルリクエストがマージされました。
webhook-review-closed = プルリクエストがクローズされました。
run-failed = { $name }が失敗しました
run-overdue = { $name }が予定を過ぎています
run-exit-status = 終了ステータス { $code }
run-signal = { $signal } により終了
run-cannot-start = { $program } を起動できません：{ $cause }
run-error = { $cause }：{ $line }
run-failed-body = { $cause }。{ $printed }
run-output =
    出力の末尾：

    { $output }
run-no-output = テキストの出力はありませんでした。
run-with-command =
    { $body }

    コマンド：

    { $command }
run-silent = { $every }ごとの予定ですが、最後の報告は{ $at }です。
run-unfinished = { $every }ごとの予定です。{ $at }に始まった実行が終わっていないか、強制終了されました。
run-overdue-body =
    { $error }

    ジョブを廃止した場合は、次のコマンドで監視を止められます：

    { $stop }
run-recovered = ジョブが実行され、成功しました。
run-pinged = ジョブから報告がありました。
run-stopped = ジョブの監視を終了しました。
run-unknown = 「{ $name }」という名前のジョブはありません。{ $expected }
run-unknown-ping = 「{ $name }」という名前のジョブはまだありません。--every 1h のように実行間隔を指定してください。{ $expected }
run-expected = { $count ->
        [0] 監視中のジョブはありません。
       *[other] 監視中のジョブ：{ $names }。
    }
