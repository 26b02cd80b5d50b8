# The web page. This translation is model-written.

## Every mode

page-play = 游玩
page-edit = 编辑
page-watch = 看搜索
page-language = 语言
page-theme = 切换浅色与深色
page-share = 分享
page-close = 关闭
page-zoom = 放大棋盘
page-board = 棋盘
page-credit = Curling 2.0 是 ICPC 2006 日本国内预选赛 D 题：POJ 3009、AOJ 1144、Baekjoon 4983。
page-unsupported = 此浏览器无法运行本游戏。请使用 2023 年底之后发布、支持 WebAssembly 的浏览器。
page-copied = 已复制。
page-link-copied = 已复制链接，不含你的走法。
page-copy-by-hand = 请复制以下文本：
page-link-damaged = 链接已损坏或不完整，无法打开其中的棋盘。
page-link-version = 链接来自本页面的其他版本，无法打开其中的棋盘。
page-link-moves = 链接中有无法执行的投掷，游戏停在了它之前。
page-summary = 宽 { $width }，高 { $height }。冰壶在{ $stone }，终点在{ $goal }。
page-blocks-in-row = 第 { $row } 行的冰块：第 { $columns } 列。
page-check = 检查
page-sentences = { $first }{ $second }
page-square = 第 { $row } 行第 { $column } 列
page-up = 上
page-down = 下
page-left = 左
page-right = 右
page-link-copied-with-throws = 已复制链接，其中包含棋盘和你目前的走法。
page-share-why = 这个页面是你设备上的文件，别人打不开指向它的链接。请改用下面的办法分享。
page-share-file = 下载副本发给对方
page-share-file-how = 副本只是一个文件，用浏览器打开就是你分享的内容，不含你保存的其他东西。
page-share-code = 复制分享码
page-share-code-how = 对方如果已有这个页面，把分享码贴到“粘贴棋盘”里即可。
page-share-message = 打开 Curling 页面，把这段话贴到“粘贴棋盘”里： { $code }

## Searches

page-searching = 正在搜索…
page-looking = 正在寻找最短路线。
page-generating = 正在生成谜题…
page-cancel = 取消
page-cancelled = 已取消搜索。
page-counting = 正在统计节点总数…
page-count-cancelled = 节点总数未统计。
page-failed = 搜索失败。
page-retry = 重试
page-optimum = 最少次数
page-none = 无解
page-no-route = 这个棋盘上没有能到达终点的路线。
page-at-least = 任何路线都至少需要 { $count } 次投掷。
page-best-unproved = 目前最好的路线要投 { $count } 次，尚未证明最短。
page-not-proved = 尚未证明最短
page-unfinished = 搜索没有完成，最少次数未知。

## Play

page-throws = 已投次数
page-undo = 撤销
page-redo = 重做
page-restart = 重来
page-hint = 提示
page-rules = 规则
page-rule-goal = 用最少的投掷次数让冰壶滑入终点。
page-rule-block = 冰壶撞到冰块才会停，冰块随即碎掉。
page-rule-edge = 不能滑出冰面，也不能投向紧贴的冰块。
page-play-keys = 用方向键、WASD、滑动或点按投掷。Z 撤销，Y 重做，R 重来，H 提示。
page-free-play = 自由游玩
page-your-throw = 轮到你了。用方向键、滑动，或点按想去的方向。
page-stopped = 向{ $way }滑到{ $stone }，冰块碎了。
page-refused = 不能向{ $way }投：那一侧紧贴着冰块。
page-fell-off = 扑通！冰壶向{ $way }滑出了冰面。
page-took-back = 已退回第 { $made } 投之后。冰壶在{ $stone }。
page-won = 投掷 { $count } 次，到达终点！
page-can-be-done-in = 最少只需 { $count } 次。
page-won-perfectly = 完美！投掷 { $count } 次到达终点，正是最优解。
page-hint-throw = 提示：向{ $way }投。还需 { $left } 次到达终点。
page-hint-lost = 这一局已经无法获胜。退回 { $count } 次投掷就还有机会。
page-throw-up = 向上投
page-throw-down = 向下投
page-throw-left = 向左投
page-throw-right = 向右投
page-took-all-back = 已退回开局。冰壶在{ $stone }。
page-hint-unproved = 提示：向{ $way }投。这条路线还需 { $left } 次，尚未证明最短。
page-take-back = 退回 { $count } 次
page-resume = 继续存档（{ $count } 次）

## Levels

page-levels = 关卡
page-level = 第 { $number } 关
page-next-level = 下一关
page-solved = 已通关
page-perfect = 完美通关
page-title-slide = 第一投
page-lesson-slide = 先投向冰块，再投向终点。
page-title-edge = 小心边缘
page-lesson-edge = 四周没有墙。前方没有冰块，冰壶就会落水。
page-title-through = 破冰
page-lesson-through = 冰块一撞就碎，所以同一个方向下次可能就通了。
page-title-runUp = 留出助跑
page-lesson-runUp = 不能投向紧贴着的冰块。先拉开距离。
page-title-back = 去而复返
page-lesson-back = 可以直接原路返回。起点只是普通的冰面。
page-title-once = 仅此一次
page-lesson-once = 每个冰块只能挡住冰壶一次。把要用的那块留好。
page-title-sample = 原题样例
page-lesson-sample = 这是原题中的棋盘。
page-title-detour = 绕远路
page-lesson-detour = 终点很近，路却不近。
page-title-ten = 上限
page-lesson-ten = 十次投掷：原题允许的最多次数。
page-title-packIce = 浮冰群
page-lesson-packIce = 已经超出原题的上限。先给自己腾出空间。
page-title-openWater = 开阔水域
page-lesson-openWater = 倒着想：最后一投必须从哪里出发？
page-title-glacier = 冰川
page-lesson-glacier = 路途漫长。最短路线只有一条。
page-begun = 进行中

## New puzzles

page-new-puzzle = 新谜题
page-size = 大小
page-difficulty = 难度
page-easy = 简单
page-medium = 中等
page-hard = 困难
page-expert = 专家
page-generate = 生成谜题
page-generate-failed = 没有找到这样的谜题。请重试，或换一个大小。

## Edit

page-editor = 棋盘编辑器
page-brush = 画笔
page-block = 冰块
page-ice = 冰面
page-erase = 擦除
page-start = 起点
page-goal = 终点
page-width = 宽
page-height = 高
page-clear = 清空
page-show-route = 显示最优路线
page-edit-keys = 拖动可绘制，或移动起点和终点。键盘：方向键移动，空格绘制，S 起点，G 终点。
page-cursor-at = { $square }：{ $content }。
page-bad-size = 棋盘至少有 2 格，每边最多 { $max } 格。
page-unique = 唯一解
page-yes = 是
page-no = 否
page-solvable = 最少需要 { $count } 次投掷。
page-one-route = 最短路线只有一条。
page-several-routes = 最短路线不止一条。
page-over-limit = 原题只允许 { $limit } 次，所以答案是 -1。
page-rating = 难度：{ $level }。真正的抉择有 { $decisions } 处；按走错后多久才露出破绽计分，共 { $score } 分。这只是模型，未经真人验证。

## Files of boards

page-paste = 粘贴棋盘
page-open-file = 打开文件
page-file-unreadable = 无法打开该文件。
page-which-board = 第几个棋盘（共 { $count } 个）
page-previous-board = 上一个棋盘
page-next-board = 下一个棋盘
page-pasted-text = 粘贴的文本
page-open-boards = 打开 { $count } 个棋盘
page-open-before-error = 打开出错之前的 { $count } 个棋盘
page-not-read = 未能全部读取。原因见“粘贴棋盘”下方。
page-read-with-note = 已打开。“粘贴棋盘”下方有一条提示。
page-no-boards = 其中没有棋盘。
page-file-too-large = 该文件超过 { $megabytes } MB，本页面无法处理。
page-pack-full = 一个题包最多 { $boards } 个棋盘、共 { $squares } 格。只能容纳前 { $count } 个。

## Export

page-export = 导出
page-copy-judge = 复制为 0 1 2 3
page-copy-grid = 复制为 .#SG
page-download = 下载 SVG
page-saved-without-route = 尚未找到路线，所以保存的图片中没有路线。
page-saved-unproved = 已保存目前最好的路线，并标注为尚未证明最短。

## Watch

page-depth-first-search = 深度优先搜索
page-run = 运行
page-pause = 暂停
page-step = 单步
page-speed = 速度
page-watch-keys = 空格运行，→ 单步，← 后退，B 跳到回溯，R 重来。
page-nodes = 节点数
page-best-so-far = 当前最优
page-best-route = 最优路线
page-cut-offs = 剪枝次数
page-put-backs = 放回的冰块
page-stack = 递归栈
page-empty-stack = 栈是空的，所有冰块都在原位。
page-blocks-missing = 栈已空，但还有 { $count } 个冰块没有放回。
page-nodes-in-all = 节点总数
page-own-board = 你的棋盘
page-contest-board = 比赛规模
page-limit = 投掷上限
page-algorithm = 撞碎、递归、放回
page-code-search = search(n):
page-code-cut-off = 若 n > 上限 或 n ≥ best：返回
page-code-loop = 依次尝试 ↑ → ↓ ←：
page-code-blocked = 若紧贴冰块：跳过
page-code-fell-off = 若滑出冰面：跳过
page-code-goal = 若到达终点：best = n，返回
page-code-break = 撞碎冰块
page-code-recurse = search(n + 1)
page-code-put-back = 把冰块放回去
page-search-start = 单步或连续运行搜索。注意每次返回时，撞碎的冰块是怎样放回去的。
page-tried-blocked = 尝试向{ $way }：紧贴着冰块，跳过。
page-tried-fellOff = 尝试向{ $way }：会滑出冰面，跳过。
page-tried-stopped = 尝试向{ $way }：撞碎{ $block }的冰块，进入下一层。
page-tried-goal = 尝试向{ $way }：到达终点！当前最优为 { $count } 次。
page-cut-by-best = 剪枝：第 { $nth } 投不可能优于当前最优的 { $best } 次。
page-cut-by-limit = 剪枝：{ $limit } 次的上限已用完。
page-put-back = 回溯：把{ $block }的冰块放回去。下一次尝试必须面对原来的棋盘。
page-search-done = 搜索结束：答案是 { $count }，所有冰块都已放回原位。
page-search-failed = 搜索结束：{ $limit } 次以内没有路线，答案是 -1。
page-backtrack = 跳到回溯
page-step-back = 后退
page-this-board = 当前棋盘
page-bad-number = 请输入 { $min } 到 { $max } 之间的整数。
page-search-settings = 搜索设置
page-mistake = 常见错误
page-no-mistake = 无
page-noPutBack = 不放回冰块
page-visitedFlag = 使用 visited 标记
page-code-visited = 若 visited[停点]：跳过，否则标记
page-mistake-start = 单步或连续运行搜索，看看这个错误会怎样影响答案。
page-not-put-back = 返回，但{ $block }的冰块没有放回。下一次尝试面对的是错误的棋盘。
page-tried-visited = 尝试向{ $way }：冰壶曾停在{ $square }，跳过。可是现在剩下的冰块也许不同。
page-mistake-done = 搜索结束：带着这个错误，答案是 { $answer }。
page-mistake-wrong = 这是错的：正确答案是 { $answer }。
page-mistake-lucky = 在这个棋盘上碰巧是对的。
page-see-it-fail = 看它出错
page-tree = 搜索树
page-download-tree = 下载搜索树（SVG）
page-tree-path = 当前路径
page-tree-cut-off = 剪枝
page-tree-visited = 因已访问而跳过
page-tree-folded = 折叠的节点数
page-tree-caption = 节点数：{ $nodes } · 剪枝：{ $cutOffs } · 投掷上限：{ $limit } · 最优路线：{ $best }

## The user's own things

page-shelf = 我的
page-own-puzzle = 你的谜题
page-own-game = 未完的一局
page-throw-count = 已投 { $count } 次
page-boards = { $count } 题
page-not-saved = 浏览器的存储空间已满或被禁用。现在的进度在关闭或刷新页面后会丢失。
page-name-or-delete = 命名或删除：{ $name }
page-name = 名称
page-save = 保存
page-delete = 删除

## Packs

page-pack = 题包
page-board-number = 第 { $number } 题
page-board-of = 第 { $number } 题，共 { $count } 题
page-pack-progress = 已完成 { $done } / { $count }
page-pack-done = 整个题包都完成了。
page-share-pack = 分享题包
page-print = 打印
page-sheet-name = 姓名：
page-sheet-task = 用最少的投掷次数把冰壶（带把手）送到终点（圆环），并用箭头写下每次的方向。冰壶可以向上下左右滑动，直到进入终点或撞到冰块；被撞的冰块随即消失。不能滑出棋盘，也不能投向紧贴的冰块。如果做不到，就写“无解”。
page-sheet-answers = 答案
page-sheet-route = { $count } 次：{ $route }
page-sheet-waiting = 正在计算答案，完成后开始打印。

## Check

page-check-input = 测试输入 { $round }（最多 { $most } 个）
page-check-copy = 复制输入
page-check-download = 下载 { $file }
page-check-how = 启动程序，把输入粘贴到它的窗口里，再复制窗口的内容。也可以把文件放到程序旁边，在 cmd 或 Unix shell 中运行下面的命令（把“main”换成你自己的命令），再复制窗口的内容：
page-check-powershell = 在 PowerShell 中：
page-check-output = 程序的输出
page-check-messy = 请粘贴窗口的全部内容，回显的输入、提示符和之前的运行会被忽略。
page-check-submit = 检查输出
page-check-mistake = 错误：{ $name }
page-check-more = 下面还有一个输入，也许能查明原因。
page-check-take-back = 撤回上一次输出
page-check-again = 重新开始
page-check-changed = 每次修改程序后请重新开始。第一个输入总是相同的。
page-check-copy-board = 复制出错的输入
page-check-where = 输入 { $round }，第 { $number } 个棋盘
page-check-wrong-board = 程序在这里答错了
page-check-unanswered = 这个棋盘没有答案
page-check-printed = 你的输出
page-check-expected = 正确答案
page-check-route = 正确路线：{ $route }
page-check-too-long = 最短路线要投 { $count } 次，超过了 { $limit } 次的上限：{ $route }
page-check-no-route = { $limit } 次投掷之内没有能到达终点的路线。
