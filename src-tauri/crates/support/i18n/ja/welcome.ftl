# Model-translated. No native speaker has reviewed it.

welcome-title = Roostへようこそ
welcome-message = スクリプトやエージェントからの結果、質問、失敗がここに届きます。ターミナルから試してみましょう。
welcome-demo = 架空の1日を別のウィンドウで体験する
welcome-connect-title = エージェントを接続
welcome-connect-found = このコンピュータで{ $names }が見つかりました。接続すると、返信待ちのチャットがここに表示されます。
welcome-connect-start = セットアップ…
welcome-connect-later = 変更内容は適用前に確認できます。接続や解除は、あとから設定でも行えます。
welcome-language = 言語
welcome-language-hint = 英語以外はAIモデルによる翻訳です。スクリプトやエージェントが読む内容は英語のままです。
welcome-language-system = システムと同じ
welcome-language-complete = AIモデルによる翻訳
welcome-language-partial = AIモデルによる翻訳（一部のみ）
