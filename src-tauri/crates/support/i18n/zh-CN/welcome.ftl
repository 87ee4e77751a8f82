# Model-translated. No native speaker has reviewed it.

welcome-title = 欢迎使用 Roost
welcome-message = 脚本和智能体的结果、提问和故障都会汇集到这里。在终端里试一条吧。
welcome-demo = 在单独的窗口中体验虚构的一天
welcome-connect-title = 连接你的智能体
welcome-connect-found = 在这台电脑上找到：{ $names }。连接后，等你回复的对话会显示在这里。
welcome-connect-start = 设置…
welcome-connect-later = 每项更改都会先给你过目。之后也可以在设置中连接或撤销。
welcome-language = 语言
welcome-language-hint = 除英语外均由模型翻译。脚本和智能体读取的内容仍为英语。
welcome-language-system = 跟随系统
welcome-language-complete = 模型翻译
welcome-language-partial = 模型翻译（部分内容）
