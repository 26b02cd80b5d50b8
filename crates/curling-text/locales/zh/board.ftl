board-square = 第 { $row } 行第 { $column } 列
board-up = 上
board-down = 下
board-left = 左
board-right = 右

board-size = 棋盘至少要有 2 格，每边最多 { $max } 格
board-cell-count = 格子数不等于宽乘以高
board-outside = { $square }不在棋盘上
board-occupied = { $square }不能同时放两样东西
board-no-start = 棋盘没有起点（2 或 S）
board-no-goal = 棋盘没有终点（3 或 G）
board-two-starts = 棋盘有两个起点，第一个在{ $square }
board-two-goals = 棋盘有两个终点，第一个在{ $square }
board-not-a-route = 路线的第 { $position } 个字符是 { $found }；路线只能由 U、D、L、R 组成

board-picture = 棋盘，{ $width } x { $height }。
board-picture-route = 路线 { $route }。
