run-test = 测试 { $number }/{ $count }：{ $name }
run-shrinking = 正在缩小测试 { $number }：{ $name }
run-diagnosing = 正在查找错误原因

run-whole-test = 测试“{ $name }”
run-shrunk-test = 测试“{ $name }”（已缩小为下面的输入）
run-failed = 未通过{ $test }。
run-timed-out = 在{ $test }上用时超过 { $limit } 秒。
run-stalled = 在{ $test }上一直休眠或等待，没有结束。
run-out-of-memory = 在{ $test }上使用的内存超过 { $mib } MiB。
run-accepted = { $tests } 个测试的 { $boards } 个棋盘全部正确。最慢的测试用时 { $slowest } 秒，时间限制为 { $limit } 秒。
run-not-built = 程序未能编译，因此没有运行任何测试。

run-signal = 程序因信号 { $signal } 而崩溃。
run-exit-status = 程序的退出码是 { $status }。评测系统会把 0 以外的退出码都当作运行错误。
run-exception = Windows 以错误 { $code } 终止了程序。
run-access-violation = 程序因访问冲突（{ $code }）而崩溃：它使用了不属于自己的内存。
run-stack-overflow = 程序因栈溢出（{ $code }）而崩溃：函数调用和局部变量用尽了栈空间。
run-division-by-zero = 程序因除以零（{ $code }）而崩溃。
run-illegal-instruction = 程序因非法指令（{ $code }）而崩溃。
run-heap-corruption = 程序因堆损坏（{ $code }）而崩溃：它写到了所分配的内存之外，或者重复释放了内存。
run-failed-check = 程序被运行库的检查终止（{ $code }）。
run-missing-dll = 缺少程序所需的 DLL（{ $code }），Windows 无法启动它。请把编译器的 bin 文件夹加入 PATH，或者用 -static 链接。
run-wrong-dll = 程序所需的 DLL 版本不对（{ $code }），Windows 无法启动它。请把编译器的 bin 文件夹放在 PATH 的最前面，或者用 -static 链接。
run-blocked = 程序被沙箱阻止了：沙箱不允许它使用自己文件夹以外的文件、网络等。如果信任这个程序，请加上 --no-sandbox。
run-with-hint = { $fact }{ $hint }
run-hint-index = 请检查数组下标是否越界。
run-hint-index-or-stack = 请检查数组下标是否越界，或者递归是否永不结束。
run-hint-stack = 请检查递归是否永不结束，或者函数里是否定义了很大的数组。
run-hint-abort = 请检查是否有断言失败或未捕获的异常。
run-hint-division = 请检查 / 或 % 的右边是否可能为零。
run-hint-return = 请检查是否有函数没有返回值。

run-sandbox-not-linux = 沙箱只能在 Linux 上使用
run-sandbox-missing = 这个系统不允许使用沙箱（{ $reason }）：需要 Linux 5.13 或更新的版本，并启用 Landlock
