rule-size-order = 每个棋盘先给出宽度，再给出高度，这里却按相反的顺序读入。
rule-terminator = `0 0` 表示输入结束，不是棋盘。读到它就应立即停止。
rule-throw-limit = 恰好 { $limit } 次投掷的路线算数，更长的不算。请确认计数是否已包含正在进行的这一次。
rule-missing-limit = 搜索没有在 { $limit } 次投掷处停下，于是去尝试不算数的过长路线。
rule-cut-off = 路线一旦已经和目前最好的一样长，就不可能更好，可以在此停止搜索。
rule-touching-block = 不能朝紧挨着冰壶的障碍物投掷。冰壶至少要滑过一格，才能撞碎障碍物。
rule-stop-at-block = 障碍物会让滑行结束，循环不能继续走到它后面的格子。
rule-goal-on-the-way = 冰壶一进入终点就获胜，即使还在滑行途中。
rule-start-is-ice = 冰壶离开后，起点和普通冰面没有区别。只判断是否为 0，就会把 2 当成障碍。
rule-edge = 冰壶滑出棋盘就失败了。读取一个格子或从它继续之前，先判断它是否在棋盘内。
rule-break-block = 挡住冰壶的障碍物会消失，在这条路线的后续投掷中都不再存在。
rule-wrong-square = 这里用错了格子。冰壶停在障碍物前面的一格，被清除和恢复的则是障碍物所在的格子。
rule-wrong-cell = 这里的格子种类不对。输入中 0 是冰面，1 是障碍物，2 是起点，3 是终点。
rule-direction-table = 方向表里，四个方向必须各出现恰好一次。

rule-put-back = 继续搜索之前做的修改，之后必须恢复，否则其他路线也会看到它。
rule-visited-mark = 到过某个格子并不是跳过它的理由：这一次障碍物可能已经不同，最短路线也可能需要回到这里。
rule-keep-least = 搜索找到路线的顺序与长短无关，所以要保留最小的次数，而不是最后一次的。
rule-first-route = 深度优先搜索最先找到的路线不一定最短。要试完所有方向，保留最小的次数。
rule-no-route-value = 表示“无解”的值必须比不过任何真实的次数，并且要输出为 -1。
rule-reset = 这个变量还留着上一个棋盘、上一轮或上一个方向的内容。每次都要重新赋初值。
rule-queue-order = 只有状态按入队的顺序出队，广度优先搜索才能找到最短路线。
rule-missing-step = 有一个应当跟着冰壶变化的变量在这里没有更新。
rule-array-size = 数组对最大的输入来说太小了。越界的下标会覆盖其他数据，或使程序终止。

rule-off-by-one = 这里差了 1。请检查它应当允许的第一个和最后一个值。
rule-wrong-number = 这个数与程序其他部分所期望的不一致。
rule-wrong-operator = 这个运算符的作用与这里需要的不同。
rule-wrong-variable = 这里用错了变量。行与列之间、复制来的代码里很容易出现这种情况。
rule-swapped-pair = 两个值写反了。行对应高度，列对应宽度，各处的顺序必须一致。
rule-reversed-test = 这里的意思与需要的正好相反。
rule-and-or = “且”要求两部分都成立，“或”只要求其一。这个条件用错了。
rule-grouping = 运算符的结合顺序与本意不同，需要加括号。
rule-extra-test = 这个判断排除了规则允许的情况。
rule-extra-statement = 这条语句改动了本应保持不变的东西。
rule-misplaced = 这段代码执行的时机不对。
rule-wrong-jump = 这里跳过的范围不对。`continue` 结束最内层循环的一轮，`break` 结束该循环，`return` 则结束整个调用，连同还没试过的方向。
rule-missing-jump = 处理完这种情况后，程序不应继续执行后面的代码或后面几轮循环。
rule-if-or-while = `if` 最多执行一次，`while` 则在条件成立时反复执行。

rule-test-order = 条件从左到右求值，所以这里在判断格子是否在棋盘内之前就读取了它。
rule-old-value = `n++` 给出的是 `n` 的旧值，而且还会改变后面代码看到的 `n`。`n + 1` 则不会。
rule-changed-in-passing = `++n` 会改变 `n` 本身，后面的代码也会看到新值。`n + 1` 不会改变它。
rule-assign-compare = `=` 是赋值，`==` 只是比较。
rule-chained-test = 每个比较都要写全两边。`a < b < c` 和 `a == 1 || 2` 的含义与数学里不同。
rule-stray-semicolon = 这个 `;` 就是 `if` 或循环的整个主体，所以后面的代码总是执行，且只执行一次。
rule-missing-braces = 没有花括号时，无论怎样排版，都只有一条语句属于 `if` 或循环。
rule-hidden-variable = 这里声明了一个新变量，遮住了外层的同名变量，外层的那个得不到这个值。
rule-set-from-itself = 在 `int x = x + 1` 中，右边的 `x` 已经是还没有值的新变量。请给新变量另起一个名字。
rule-shared-variable = 所有调用共用这个变量，更深的调用会覆盖它。每次调用都需要自己的一份。
rule-missing-global = 在 Python 中，函数里给一个名字赋值会新建局部变量，除非先用 `global` 或 `nonlocal` 声明。
rule-negative-index = 在 Python 中，下标 -1 不会报错，而是绕到最后一行或最后一列。所以上边和左边需要单独判断。
rule-shared-rows = 这里只复制了存放各行的外层列表，各行本身仍是共用的，所以在副本里撞碎的障碍物在原棋盘里也消失了。
rule-repeated-row = `[row] * h` 是把同一行重复 `h` 次，改其中一行就等于改了所有行。
rule-shared-board = 赋值或传参不会复制棋盘。两个名字指的是同一个棋盘，所有路线都在改它。
rule-reference = 引用只是同一个对象的别名，对象的任何变化都会影响它。这里需要一份副本。
rule-by-value = 这个参数是副本，调用方看不到对它的修改。
rule-same-object = 这里判断的是两者是否为同一个对象，而不是值是否相等。
rule-remove-by-index = `remove` 的参数是 `int` 时，删除的是该下标处的元素，而不是等于该值的元素。
rule-text-or-number = 字符 '1' 不等于数字 1。格子按一种形式存储，却与另一种形式比较。
rule-map-is-no-list = `map` 的结果只能遍历一次，也不能用下标访问。请把它转成列表。
rule-overflow = 结果超出了 `int` 的范围，发生了溢出。
rule-wrong-size = 最后一个参数是字节数，必须覆盖整个数组。对函数参数取 `sizeof` 只能得到指针的大小。
rule-scanf-address = `scanf` 需要变量的地址，要用 `&` 取得。
rule-scanf-format = 格式必须与输入和变量相符。`%c` 前面没有空格时，会把空格和换行也读进来。
rule-flush = Writer 在 flush 或关闭之前会一直把内容留在缓冲区里，所以答案没有输出。
rule-missing-return = 这个函数可能没有返回值就执行到末尾，调用方因此得不到正确的结果。
rule-exit-status = 评测系统把 0 以外的退出状态都当作崩溃，所以 `main` 必须返回 0。
