repair-locating = 正在查找出错的行
repair-trying = 正在副本上尝试 { $count } 种小的修改
repair-verifying = 正在完整测试这些修改

repair-and = { $first }{ "\u000A" }{ $rest }
repair-side = { $side ->
    [before] 之前
   *[after] 之后
}
repair-replace = 把第 { $line } 行的 `{ $old }` 改为 `{ $new }`。
repair-remove = 删去第 { $line } 行的 `{ $code }`。
repair-add = 在第 { $line } 行{ repair-side }加上 `{ $code }`。
repair-move = 把 `{ $code }` 移到第 { $line } 行{ repair-side }。

repair-too-long = 源文件超过 { $size } KiB，因此没有尝试修改。
repair-no-diff = 这样修改后的副本通过了全部测试。要修改的行不是以 UTF-8 保存的，因此无法给出 diff。
repair-nothing-behind = 改正之后，副本通过了全部测试。
repair-unchecked = 修改后的副本无法用 sanitizer 编译，因此没有经过它们的检查。
repair-still-strays = 修改后的副本仍和原程序一样会越界读取数组。这里没有造成错误，但换一个编译器就可能出错。
