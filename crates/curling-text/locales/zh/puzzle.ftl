puzzle-link-damaged = 链接已损坏：有一部分丢失或被改动，请重新完整复制
puzzle-link-version = 链接已损坏，或者是由更新版本的 curling 生成的
puzzle-link-too-large = 一个链接最多容纳 { $boards } 个棋盘、共 { $squares } 格，长度不超过 { $length } 个字符
puzzle-link-inconsistent = 这局游戏无法写成链接：棋盘不在题集中，或者其中的投掷无法进行
