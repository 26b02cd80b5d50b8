board-square = { $row }行{ $column }列
board-up = 上
board-down = 下
board-left = 左
board-right = 右

board-size = 盤面は2マス以上で、一辺は{ $max }マスまでです
board-cell-count = マスの数が幅×高さと一致しません
board-outside = { $square }は盤面の外です
board-occupied = { $square }に2つのものは置けません
board-no-start = 盤面にスタート（2 または S）がありません
board-no-goal = 盤面にゴール（3 または G）がありません
board-two-starts = 盤面にスタートが2つあります。1つ目は{ $square }です
board-two-goals = 盤面にゴールが2つあります。1つ目は{ $square }です
board-not-a-route = 手順の{ $position }文字目が { $found } です。手順に使えるのは U、D、L、R だけです

board-picture = の盤面、{ $width } x { $height }。
board-picture-route = 手順 { $route }。
