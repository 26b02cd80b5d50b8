## What running a program shows about its lines.

evidence-checking = 正在开启运行时检查重新运行

## Arrays and memory. $array is one of the first three.

evidence-declared-array = 数组 `{ $name }`（在第 { $line } 行声明）
evidence-named-array = 数组 `{ $name }`{" "}
evidence-some-array = 某个数组
evidence-negative-index = 下标 { $index } 在{ $array }的开头之前。使用一个格子之前，请先判断它是否在棋盘内。把数组开大没有用。
evidence-index-past = 下标 { $index } 超出了{ $array }的末尾，它的长度是 { $length }。
evidence-index = 下标 { $index } 超出了{ $array }的末尾。
evidence-too-small = `{ $name }` 的长度是 { $length }，但在这么大的棋盘上，第 { $line } 行会写入下标 { $index }。请把它开到能装下最大的棋盘（如果用了边框，也要算上）。
evidence-reads-outside = 程序读取了{ $array }之外的内存。
evidence-writes-outside = 程序写入了{ $array }之外的内存。
evidence-freed = 程序通过引用或指针使用了已经不存在的值。
evidence-freed-on = 程序使用的值已经在第 { $line } 行被销毁。请保存它的副本，而不是引用。
evidence-bad-pointer = 程序使用了空指针或野指针。
evidence-empty = 程序从空的容器里取元素。

## Other things that stop a program.

evidence-missing-return = 这个函数应该返回一个值，却在第 { $end } 行没有 `return` 就结束了。评测系统会开启优化，这时程序可能崩溃或卡死。请在那里返回一个值，或把函数声明为 `void`。
evidence-recursion = 这个调用不断重复，直到栈溢出。递归需要一个终止条件（例如投掷次数的上限），而且每次调用都要更接近它。
evidence-huge-locals = 这个函数的局部变量太大，栈放不下。请把大数组改成全局变量。
evidence-division = 程序除以了零。
evidence-no-more-input = 程序在这里读到了输入的末尾之后（{ $words }）。每个棋盘的数字要不多不少地读完，并在 `0 0` 处停止。
evidence-exception = 程序在这里出错终止：{ $words }
evidence-other = 运行时检查报告：{ $words }

## $what is one of the above.

evidence-habit = { $what }在它答对的棋盘上也会这样，所以这不一定是出错的原因。
evidence-by-luck = { $what }这次答案是对的，但换一个编译器就可能出错。
evidence-somewhere = 这个编译器的运行时检查发现了问题，但给不出行号。{ $what }
evidence-right-unoptimised = 不开优化（-O0）编译时，程序在这个输入上是对的。评测系统会开启优化（-O2），两者不同说明程序有未定义行为。
evidence-unstable = 不开优化（-O0）编译时，程序在这个输入上的结果不一样，说明它有未定义行为。

## Warnings.

evidence-warning = 编译器警告：{ $words }
evidence-scanf-address = `scanf` 需要变量的地址，这里少了 `&`。编译器警告：{ $words }
evidence-assignment = 这个条件用 `=` 做了赋值。要比较请写 `==`。
evidence-comparison = 这条语句用 `==` 做比较，没有任何效果。要赋值请写 `=`。
evidence-chained-comparison = `a < b < c` 是拿 `a < b` 的真假去和 `c` 比较。请写成 `a < b && b < c`。
evidence-empty-if = 紧跟在这个 `if` 后面的 `;` 结束了它，所以后面的语句总会执行。
evidence-uninitialized = 这里可能读取了还没有赋值的变量。编译器警告：{ $words }

## Slips of input and output.

evidence-reads-file = 这里打开文件来读取，但评测系统是从标准输入给出棋盘的。请从标准输入读取。
evidence-writes-file = 这里把输出写进了文件，但评测系统只看标准输出。请把答案打印到标准输出。
evidence-one-board = 棋盘大小只读了一次，所以只回答了第一个棋盘。请用循环不断读入并回答，直到大小为 `0 0`。
evidence-debug = 这里输出了“{ $text }”，它不是答案。输出里只能有答案：请删掉它，或改为输出到标准错误。
evidence-blank = 这里输出了多余的空白。每行只输出一个答案，不要有别的内容。
evidence-prompt = 这里输出了提示语“{ $text }”，评测系统会把它当成答案的一部分。请直接读取输入，不要提示。
evidence-label = 这里输出了“{ $text }”。请只输出数字。
evidence-words = 没有路线时，这里输出了“{ $text }”。请输出 -1。
evidence-no-newline = 这里输出“{ $text }”之后没有换行。每个答案要单独占一行。

evidence-no-limit = 搜索超过 { $limit } 次投掷后仍在继续，而那些路线都不算数。次数达到 { $limit } 时就应停止。
evidence-no-cut-off = 即使路线已经和找到的最好结果一样长，搜索仍在继续。次数达到目前的最好结果时就应停止。
evidence-copies = 这里每次投掷都复制整个棋盘。只用一个棋盘即可：撞碎障碍物，继续搜索，再把它放回去。
evidence-hottest = `{ $code }` 是执行次数最多的语句。
evidence-work = 在下面的棋盘上，程序继续搜索了 { $calls } 次，而朴素的搜索最多需要 { $needed } 次。最忙的第 { $line } 行执行了 { $times } 次。
evidence-work-at-least = 在下面的棋盘上，程序继续搜索了超过 { $calls } 次，而朴素的搜索最多需要 { $needed } 次。到那时，最忙的第 { $line } 行已执行了 { $times } 次。
