repair-locating = 正在查找出错的行
repair-trying = 正在副本上尝试小的修改：还剩 { $count } 种
repair-verifying = 正在完整测试一种修改

repair-finding = { $change }{ $outcome }
repair-replace = 把 `{ $old }` 改为 `{ $new }`。
repair-remove = 删去 `{ $old }`。
repair-side = { $side ->
    [before] 之前
   *[after] 之后
}
repair-add = 少了一条语句：在这一行{ repair-side }加上 `{ $new }`。
repair-undo = 继续搜索之后没有恢复现场：在这一行{ repair-side }加上 `{ $new }`。
repair-reset = 这里的变量还留着旧值：在这一行{ repair-side }加上 `{ $new }`。
repair-guard = 少了一个判断：在这一行{ repair-side }加上 `{ $new }`。
repair-localize = 这里声明的变量由所有调用共用，一次调用会覆盖另一次调用的值。请让每次调用各有一份：在第 { $line } 行之前加上 `{ $new }`。
repair-move = `{ $code }` 的位置不对：把它移到第 { $line } 行{ repair-side }。

repair-works = 这样修改后的副本通过了全部测试。
repair-two-work = 这只能解决一部分问题。两处都修改后的副本通过了全部测试。
repair-mends-part = 在副本上，这样修改纠正了小棋盘上 { $wrong } 个错误答案中的 { $mended } 个，也没有带来新的错误，但程序还有别的问题。

repair-look-here = 请从这里查起：`{ $name }` 所违反的规则是在这里处理的。这一行本身不一定有错。
repair-too-long = 源文件超过 { $size } KiB，因此没有尝试修改。
repair-no-diff = 要修改的行不是以 UTF-8 保存的，因此无法给出 diff。

repair-nothing-behind = 排除这个问题后，副本通过了全部测试。
repair-still-fails = 排除这个问题后，副本仍然不能通过。
repair-behind = 其后还有错误 `{ $name }`。{ $explanation }
