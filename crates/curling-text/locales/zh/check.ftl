# The page's Check: its requests, refusals and results. This translation is model-written.

check-ask-opening = 用这 { $boards } 个小棋盘运行你的程序，任何编程语言都可以。
check-ask-large = 小棋盘全部正确。再试试 { $boards } 个更大的棋盘（最大 20 x 20），最后几个的搜索量最大。
check-ask-follow-up = 这 { $boards } 个棋盘也许能查明原因。请不要修改程序，用它再运行一次。
check-ask-height-first = 为了检查程序怎样读入，这 { $boards } 个棋盘故意先给出高度。请不要修改程序，用它再运行一次。
check-ask-past-the-end = 为了检查程序在哪里停止，这个输入在 { $boards } 个棋盘和 `0 0` 之后还有内容。请不要修改程序，用它再运行一次。
check-is-input = 这是输入本身。请用它运行你的程序，再粘贴程序的输出。
check-broken-echo = 第 { $line } 行既不是答案，也不是输入的下一行。如果是程序输出的，请去掉。否则就是控制台的文本不完整、混在了一起或来自别的输入：请用 > 把输出写入文件，再打开该文件。
check-earlier-input = 答案的个数与输入 { $round } 相符，与当前输入不符。请运行新的输入；如果修改过程序，请重新开始。
check-is-over = 不需要更多输出了。
check-right = { $boards } 个答案全部正确。
check-right-but = { $boards } 个答案全部正确，但输出还有别的问题。
check-wrong = { $boards } 个棋盘中答错了 { $wrong } 个。
check-count = 输入有 { $boards } 个棋盘，但答案有 { $printed } 个。
check-stops = 输出在第 { $board } 个棋盘的答案之前就结束了。如果程序崩溃或卡住了，请先检查这个棋盘。
check-astray = 在那之前，第 { $board } 个棋盘的答案有误或被漏掉了。
check-buffered = 崩溃时，尚未写入文件的答案会丢失，所以出错的也可能是后面的棋盘。要确认的话，请去掉 >，从控制台复制输出。
check-hint-large = 如果是崩溃，请检查数组是否太小。如果是一直不结束，请检查搜索是否超过了 { $limit } 次投掷。
check-run-together = 答案没有做到每行一个。每个答案后都要换行，-1 也一样。
check-error = 输出的第 { $line } 行表明程序因错误而结束。
check-around = 答案前后的 { $lines } 行文字被当作控制台的内容忽略了。如果它们是程序输出的，或者程序会暂停，请在提交前去掉。
check-untested = 本页面无法检查运行时间和内存，也无法检查退出码以及多余的空格和空行。`curling judge` 可以检查这些。
