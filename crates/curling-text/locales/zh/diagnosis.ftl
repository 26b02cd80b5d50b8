## Mistakes: what the program does, and what to look for in its code.

diagnosis-mistake-swapped-size = 程序先读高、后读宽，在正方形棋盘上看不出问题。第一个数是宽（列数），第二个数是高（行数）：请检查读入它们的那一行，以及读入棋盘的循环。
diagnosis-mistake-adjacent-throw = 程序把冰壶投向了紧挨着它的冰块，这是不允许的。滑动之前，如果紧邻的格子是冰块，就跳过这个方向。
diagnosis-mistake-blocks-stay = 程序里的冰块从不破碎。挡住冰壶的冰块会消失：继续搜索前把它改成冰面，搜索完再放回去。
diagnosis-mistake-stops-on-block = 程序让冰壶停在被撞碎的冰块那一格。它应停在前一格：滑动循环结束后要退回一格。
diagnosis-mistake-goal-needs-stop = 程序让冰壶滑过终点，只有恰好停在终点才算成功。其实进入终点即可：请在滑动循环里对每一格判断是否为终点。
diagnosis-mistake-edge-is-wall = 程序让冰壶停在棋盘边缘。四周并没有墙：滑到边缘的冰壶会掉出去，所以不要从这一投继续搜索。
diagnosis-mistake-start-is-solid = 程序不能让冰壶滑过起点，而起点只是普通的冰面。请检查是否有只在 0 上滑动的循环，并在读入后把 2 改成 0。
diagnosis-mistake-limit-too-low = 程序放弃得太早：恰好 { $limit } 投的路线也算数。请检查深度判断、最优答案的初值和输出 -1 的条件里的数。
diagnosis-mistake-limit-too-high = 程序接受了超过 { $limit } 投的路线，这时答案应为 -1。请检查深度判断是否缺失或差了 1，以及是否算上了最后进入终点的那一投。
diagnosis-mistake-must-turn = 程序从不连续两次朝同一方向投掷。这是允许的，冰块消失后还很有用：请去掉与上一次方向比较的判断。
diagnosis-mistake-no-reverse = 程序从不把冰壶往回投。这是允许的，而且冰壶可能滑得比出发处更远：请去掉与上一次方向比较的判断。
diagnosis-mistake-answers-terminator = 程序对最后的 `0 0` 也输出了一行，但它不是棋盘。读到它就应立即结束。
diagnosis-mistake-stale-state = 单独一个棋盘时程序是对的，接在另一个棋盘后面就错了。有东西从上一个棋盘留了下来：每次都要重置最优答案、整个数组，以及队列、列表和访问标记。
diagnosis-mistake-order-dependent = 程序让冰壶按规则滑动，但它的搜索没有如实地比较所有路线。
diagnosis-together = 单独一个错误解释不了这些答案，但以下错误合在一起可以全部解释。
diagnosis-one-of-several = { $name }：{ $text }
diagnosis-title-swapped-size = 宽和高读反了
diagnosis-title-adjacent-throw = 投向了紧挨着的冰块
diagnosis-title-blocks-stay = 冰块没有破碎
diagnosis-title-stops-on-block = 冰壶停在了冰块的格子上
diagnosis-title-goal-needs-stop = 冰壶滑过了终点
diagnosis-title-edge-is-wall = 把边缘当成了墙
diagnosis-title-start-is-solid = 起点没有当成冰面
diagnosis-title-limit-too-low = 投掷次数的上限太小
diagnosis-title-limit-too-high = 投掷次数的上限太大
diagnosis-title-must-turn = 从不连续朝同一方向投
diagnosis-title-no-reverse = 从不往回投
diagnosis-title-answers-terminator = 对最后的 0 0 也作了回答
diagnosis-title-stale-state = 上一个棋盘的数据没有清除
diagnosis-title-order-dependent = 搜索方法有误

## What spoils a search.

diagnosis-search = 它的答案与这样的搜索完全一致：{ $cause }。
diagnosis-search-either = 它的答案与这样的搜索完全一致：{ $one }。也与这样的搜索一致：{ $other }。
diagnosis-cause-not-put-back = 从不把撞碎的冰块放回去
diagnosis-cause-visited = 给每个格子设访问标记（格子相同而碎掉的冰块不同，就是另一个局面）
diagnosis-cause-visited-per-direction = 给每个格子的每个方向设访问标记（途中碎掉了哪些冰块也很重要）
diagnosis-cause-best-depth = 记录到每个格子的最少投掷次数（更长的走法可能撞碎了关键的冰块）
diagnosis-cause-best-depth-per-direction = 记录每个格子、每个方向的最少投掷次数（更长的走法可能撞碎了关键的冰块）
diagnosis-cause-shared-board = 让队列里的所有局面共用一个棋盘
diagnosis-cause-first-route = 只保留找到的第一条路线，或最后一条（不比较就覆盖最优答案）
diagnosis-cause-no-second-rest = 在一条路线中从不两次停在同一格（这是允许的，因为那时又有别的冰块碎了）
diagnosis-lopsided = 其中有些棋盘在翻转或旋转之后它就答对了。
diagnosis-stops-at = 程序最多只投 { $throws } 次，而上限是 { $limit } 次。

## What was seen.

diagnosis-longest-route = 它报告过的最长路线是 { $throws } 投。
diagnosis-reads-past-the-end = 随后它还想再读一个棋盘，而输入已经结束了。
diagnosis-looks-outside = 单独答对的棋盘接在别的棋盘后面就错了，但补上冰面使这些棋盘大小相同后，错误就消失了。
diagnosis-unsteady = 对这个输入，程序每次运行的表现不一样。
diagnosis-inconsistent = 它对同一个棋盘给出了两个不同的答案。
diagnosis-above-size = 程序只在棋盘超过一定大小时出错。在 { $right } 时答对的棋盘，补上冰面变成 { $wrong } 后就出错了。
diagnosis-no-smaller-board = 在试过的所有更小的棋盘上，这个错误都没有出现。
diagnosis-constant = 无论棋盘内容如何，程序对全部 { $boards } 个棋盘都输出了 { $number }。
diagnosis-unexplained = 已知的错误都解释不了程序的答案。在它回答的 { $answered } 个棋盘中，有 { $wrong } 个是错的。
diagnosis-long-search = 这些棋盘都需要较长的搜索，局面数超过 { $least }。
diagnosis-not-minus-one = 这些棋盘的答案都是 -1，而它输出了别的数。
diagnosis-one-row = 这些棋盘都只有一行。
diagnosis-not-square = 这些棋盘都不是正方形。
diagnosis-too-few = 每次它报告的投掷次数都少于实际可能的次数。
diagnosis-missed = 每次它都漏掉了最短路线。
diagnosis-no-output = 程序没有任何输出。
diagnosis-line-count = 程序应对每个棋盘输出一行，这里应为 { $due } 行，实际输出了 { $printed } 行。
diagnosis-stray-text = 输出的第 { $line } 行不只是一个数。请只输出答案：去掉提示语、标签和调试信息，或把它们输出到标准错误。
diagnosis-hidden-text = 输出的第 { $line } 行不只是一个数（其中有未显示的控制字符）。请只输出答案：去掉提示语、标签和调试信息，或把它们输出到标准错误。
diagnosis-layout = 数字是对的，但每个数必须单独占一行，前面不能有空格，中间不能有空行。
diagnosis-memory = 程序使用的内存超过 { $mib } MiB，已被终止。
diagnosis-time = 程序超时了，重试后仍然超时。
diagnosis-time-light = 程序超时了，重试后仍然超时。这个输入并不难：所有路线上的局面一共只有 { $positions } 个。
diagnosis-time-beyond-limit = 程序超时了，重试后仍然超时。这个输入在 { $limit } 投以内只有 { $positions } 个局面，但再往后就非常多。
diagnosis-time-heavy = 程序回答过的棋盘全部正确，但在这个棋盘上超时了，重试后仍然超时。
diagnosis-flood = 程序的输出超过 { $mib } MiB，已被终止。
diagnosis-after-all-answers = 那时所有答案都已经输出了。

## Guesses at the cause.

diagnosis-hint-no-marks = 请去掉对每个格子的记录。有 { $limit } 投的上限，不用它搜索量也不大。
diagnosis-hint-keep-least = 四个方向都要试，并取其中最小的答案。
diagnosis-hint-own-board = 让队列里的每个局面都有自己的一份棋盘。
diagnosis-hint-put-back = 从这一投的搜索返回后，把撞碎的冰块放回去。
diagnosis-hint-lopsided = 请查找与其他方向处理得不一样的方向或边缘，或者某个方向里会影响后面方向的操作。
diagnosis-hint-edge = 所以程序可能读到了边缘之外的格子，那里还留着上一个棋盘。请在使用每个格子前先与宽和高比较，或者每个棋盘都清空整个数组。
diagnosis-hint-undefined = 请查找没有初值的变量，或越界的下标。
diagnosis-hint-earlier-board = 它可能用到了之前的棋盘留下的东西，比如当前棋盘之外的格子。
diagnosis-hint-index = 可能有下标越出了数组。先确认没有下标为 -1 或超出棋盘边缘，加大数组只会掩盖这种错误。再检查数组大小：棋盘最大为 { $width } x { $height }，从 1 开始编号或加边框时还要更大。
diagnosis-hint-constant = 请确认搜索从正确的格子开始、能够到达终点，并且输出的正是它找到的结果。
diagnosis-hint-gives-up = 请查找会让较长的搜索提前结束的东西，比如步数上限或固定大小的队列。
diagnosis-hint-sides = 请查找把宽和高弄混的地方。
diagnosis-hint-file = 它可能在读写文件（请查找 freopen、ifstream 或 open）：必须使用标准输入和标准输出。
diagnosis-hint-every-board = 请确认它回答了 `0 0` 之前的每个棋盘，并且每个答案后都换行。
diagnosis-hint-extra-lines = 请查找对最后的 `0 0` 或在它之后输出的行、调试输出，或重复输出的答案。
diagnosis-hint-memory = 请检查每个局面保存了什么，以及是否有不断增长的队列或列表。
diagnosis-hint-stuck = 所以它多半是卡住了，而不是太慢。可能是循环或递归没有结束；在 C 和 C++ 中，函数缺少 `return` 也会造成同样的现象。
diagnosis-hint-no-limit = 请检查搜索是否在超过 { $limit } 投后仍在继续。
diagnosis-hint-slow = 它可能只是太慢。请检查搜索是否在超过 { $limit } 投后仍在继续，或者本可以撞碎冰块再放回，却复制了整个棋盘。--time-limit 可以放宽时限。
diagnosis-hint-flood = 请查找调试输出，或读到 `0 0` 也不结束的循环。
diagnosis-hint-ending = 请检查它如何处理 `0 0`，以及 `main` 的返回值。

## Why a variant is refused.

diagnosis-range-few-throws = 变体至少要允许 { $bound } 投，不能是 { $throws }：路线更短时，有些错误的搜索与正确的无法区分
diagnosis-range-many-throws = 变体最多允许 { $bound } 投，不能是 { $throws }：每多一投，朴素搜索的工作量就成倍增加，再多就无法保证它不超时
diagnosis-range-small = 变体的宽和高都至少要是 { $bound }，不能是 { $width } x { $height }：棋盘更小时路线太少，查不出无视投掷次数上限的搜索
diagnosis-range-large = 变体的宽和高都不能超过 { $bound }，不能是 { $width } x { $height }：棋盘更大时，读入比搜索更耗时
diagnosis-range-cramped = { $width } x { $height } 的棋盘最多允许 { $bound } 投，不能是 { $throws }：检验上限需要一条再多一投的通道，棋盘放不下
