help-usage = 用法
help-commands = 子命令
help-arguments = 参数
help-options = 选项
help-class = 批改全班作业
help-default = [默认：{ $value }]
help-choices = [可选：{ $values }]
help-value-command = 命令
help-value-dir = 文件夹
help-value-file = 文件
help-value-format = 格式
help-value-grade = 难度
help-value-lang = 语言
help-value-license = 许可
help-value-millions = 百万
help-value-name = 名称
help-value-route = 路线
help-value-seconds = 秒
help-value-shell = SHELL
help-value-source = 源文件
help-value-standard = 标准
help-value-target = 目标
help-any-help = 显示帮助：-h 只列常用选项，--help 列出全部
help-any-version = 显示版本
help-any-lang = 语言：en、zh 或 ja [默认：系统语言]
help-help = 显示某个子命令的帮助
help-curling = Curling 2.0（POJ 3009）：求把冰壶滑到终点的最少投掷次数。
    不写子命令时，等同于 `curling solve`。
help-curling-examples =
    示例:
      curling judge main.cpp               找出程序错在哪里
      curling < contest.in                 按比赛的格式输出答案
      curling --max-throws none big.in     不限次数，求真正的最优解
      curling show contest.in --board 2    逐次画出路线
      curling generate --difficulty hard   生成一道谜题

    退出码：0 完成，1 被检查的对象有错，2 输入或用法有误，3 已放弃。

help-solve = 输出每个棋盘的最少投掷次数，每行一个答案
help-solve-files = 棋盘文件或链接；`-` 或不写表示标准输入
help-solve-route = 附上一条最短路线，用 U、D、L、R 表示
help-solve-count = 附上最短路线的条数
help-solve-rate = 附上难度和分数
help-solve-json = 每行输出一个 JSON 对象
help-solve-max-throws = 超过 N 次则答案为 -1；`none` 表示不限次数 [默认：10]
help-solve-timeout = 一个棋盘超过这么久就放弃，最后以退出码 3 结束
help-solve-max-memory = 每个线程的搜索表的内存上限；达到上限后搜索变慢，但仍会继续 [默认：512]
help-solve-threads = 使用的线程数；答案仍按输入顺序输出 [默认：CPU 核数]
help-solve-examples =
    示例:
      curling solve contest.in                              4
      curling solve --route --count contest.in              4 DLUR 1
      curling solve --max-throws none --timeout 5 deep.in   57，或 unknown

help-show = 逐次画出棋盘和路线，或画成 SVG 图片
help-show-file = 棋盘文件或链接；`-` 表示标准输入
help-show-board = 显示文件中的第几个棋盘 [默认：1]
help-show-route = 改为重放这条路线（U、D、L、R）；失败则退出码为 1
help-show-no-route = 只画棋盘，不透露答案
help-show-rate = { help-solve-rate }
help-show-svg = 画到这个 SVG 文件里；`-` 或不写文件名表示标准输出
help-show-animate = 让 SVG 图片循环播放路线
help-show-force = 即使文件不是之前生成且未经修改的输出，也覆盖它
help-show-max-throws = { help-solve-max-throws }
help-show-timeout = { help-solve-timeout }
help-show-max-memory = { help-solve-max-memory }
help-show-examples =
    示例:
      curling show contest.in --board 2 --route DLUR       检查自己的路线
      curling show puzzle.txt --svg route.svg --animate    会播放路线的图片
      curling show puzzle.txt --svg board.svg --no-route   不含解答的棋盘

help-generate = 生成随机棋盘，或指定难度的谜题
help-generate-size = 宽和高，最大 256x256
help-generate-boards = 生成多少个棋盘 [默认：1，或每种难度各一个]
help-generate-seed = 相同的种子生成相同的棋盘 [默认：随机选取并显示]
help-generate-format = 比赛格式、由 `.#SG` 组成的行，或网页用的链接
help-generate-density = 随机棋盘的每一格是冰块的概率
help-generate-throws = 生成最少投掷次数恰好为 N 的谜题
help-generate-difficulty = 生成这种难度的谜题；用逗号列出多种难度，则由易到难排列
help-generate-longest = 寻找这种大小下最优解最长的棋盘
help-generate-unique = 要求最短路线只有一条
help-generate-minimal = 去掉所有不影响最优解（及其唯一性）的冰块
help-generate-effort = 每个棋盘最多检查多少百万个局面 [默认：60；--longest 为 300；--difficulty 至少为 12]
help-generate-examples =
    示例:
      curling generate --boards 100 --seed 1 > random.in   比赛用的输入文件
      curling generate --size 8x8 --throws 25 --unique     只有一个解的长谜题
      curling generate --difficulty easy,medium,hard --boards 12 --format link

help-judge = 评测自己的程序并找出错因，或批改全班作业
help-judge-sources = 源文件：.c、.cpp、.rs、.py、.java、.js 或 .go。多个程序、文件夹或 zip 视为全班作业
help-judge-command = 改为运行这条命令（以你自己的权限）
help-judge-time-limit = 每次运行的 CPU 时间 [默认：2；Java 为 4；解释型语言为 15]
help-judge-memory-limit = 每次运行的内存 [默认：2048，或空闲内存的一半]
help-judge-std = 只按这个标准编译，例如 c++98 或 c99
help-judge-no-repair = 不寻找能修好程序的修改
help-judge-seed = 用来选取随机棋盘的种子
help-judge-max-throws = 题目的变体：最多可投 N 次 [默认：10]
help-judge-max-size = 题目的变体：棋盘的最大宽和高 [默认：20x20]
help-judge-save = 把出错的输入写入这个文件
help-judge-force = { help-show-force }
help-judge-json = 改为给每个程序或学生输出一个 JSON 对象
help-judge-csv = 把成绩写成表格文件
help-judge-reports = 把每个学生的报告写入这个文件夹
help-judge-depth = 学生在第几层：1 表示文件夹里的每一项，2 表示子文件夹里的每一项，0 表示只有一个学生
help-judge-repair = 同时寻找修复方法，耗时会长得多
help-judge-jobs = 同时评测多少个程序 [默认：每个处理器一个]
help-judge-no-sandbox = 不加隔离，以你自己的权限运行程序
help-judge-examples =
    示例:
      curling judge main.cpp           评测并指出出错的行
      curling judge -- ruby solve.rb   任何读取标准输入的命令
      curling judge homework/ --csv marks.csv --reports feedback/

    退出码：0 全部通过，1 未通过，2 无法运行。

help-validate = 检查文件是否符合比赛的格式和限制
help-validate-files = 要检查的文件；`-` 表示标准输入
help-validate-fix = 把所有文件中的棋盘整理成一个规范的文件并输出
help-validate-format = { help-generate-format }
help-validate-output = 把结果写到这里。与 `>` 不同，它不会清空输入文件
help-validate-force = 允许 --output 覆盖非空的文件
help-validate-summary = 显示这些文件覆盖了什么，以及查不出哪些错误
help-validate-max-throws = { help-judge-max-throws }
help-validate-max-size = { help-judge-max-size }
help-validate-examples =
    示例:
      curling validate data/*.in
      curling validate --fix pasted.txt -o clean.in
      curling validate --fix --format link puzzles.txt

    退出码：0 符合，1 不符合，2 无法读取文件。

help-package = 生成可供 Kattis、DOMjudge、Hydro、HUSTOJ、QDUOJ 或 oj 使用的题目包
help-package-target = 文件夹，或以 .zip、.xml 结尾的文件
help-package-format = 生成哪种格式 [默认：kattis；.xml 为 fps]
help-package-seed = 用来生成保密测试数据的种子 [默认：选一个猜不到的并显示]
help-package-max-throws = { help-judge-max-throws }
help-package-max-size = { help-judge-max-size }
help-package-author = 出题人
help-package-rights-owner = 题目包的权利人 [默认：出题人]
help-package-license = 他人使用它的许可条件
help-package-force = { help-show-force }
help-package-examples =
    示例:
      curling package week3 --max-throws 12   用于 Kattis 的文件夹
      curling package week3.zip               用于 DOMjudge 或 Hydro
      curling package week3.xml --lang zh     用于 HUSTOJ、QDUOJ 或 Hydro
      curling package test --format flat      只含测试数据，用于 `oj test`

    不指定 --lang 时，题面为英文。

help-completions = 输出 shell 的自动补全脚本
help-completions-shell = 为哪种 shell 生成脚本
help-completions-examples =
    示例:
      source <(curling completions bash)
help-man = 输出 man 手册页
help-man-dir = 改为把本页和各子命令的手册页写入文件夹
help-man-force = { help-show-force }
help-man-examples =
    示例:
      curling man | man -l -
      curling man --dir ~/.local/share/man/man1
