solve-board = 棋盘 { $board }
solve-searching = 棋盘 { $board }：至少要投 { $lower } 次，已搜索 { $seconds } 秒
solve-searching-with-route = 棋盘 { $board }：至少要投 { $lower } 次，至多 { $upper } 次，已搜索 { $seconds } 秒
solve-counting = 棋盘 { $board }：最少 { $lower } 次，正在统计路线数，已用 { $seconds } 秒

solve-gave-up = 棋盘 { $board }：搜索未完成就已停止；任何路线都至少要投 { $lower } 次
solve-gave-up-with-route = 棋盘 { $board }：搜索未完成就已停止；任何路线都至少要投 { $lower } 次，已找到的最短路线要投 { $upper } 次：{ $route }
solve-gave-up-counting = 棋盘 { $board }：路线数未统计完就已停止；已证明最少要投 { $throws } 次
solve-lacked-memory = 棋盘 { $board }：内存不足。把 --max-memory 设为空闲内存的一半（单位 MiB），搜索也许能继续下去

solve-expected-throws = 应为投掷次数，或 `none`
solve-expected-positive = 应为不小于 1 的整数
solve-expected-seconds = 应为秒数，例如 5 或 0.5
