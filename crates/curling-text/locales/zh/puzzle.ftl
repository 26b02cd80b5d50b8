puzzle-link-damaged = 链接已损坏：有一部分丢失或被改动，请重新完整复制
puzzle-link-version = 链接已损坏，或者是由更新版本的 curling 生成的
puzzle-link-too-large = 一个链接最多容纳 { $boards } 个棋盘、共 { $squares } 格，长度不超过 { $length } 个字符
puzzle-link-inconsistent = 这局游戏无法写成链接：棋盘不在题集中，或者其中的投掷无法进行

puzzle-easy = 简单
puzzle-medium = 中等
puzzle-hard = 困难
puzzle-expert = 专家

puzzle-impossible = 在这种大小的棋盘上，最少投掷次数只能在 1 到 { $most } 之间
puzzle-not-found = 检查了 { $effort } 个局面，没有找到这样的棋盘
puzzle-cancelled = 搜索已取消
puzzle-too-small = 这种大小的棋盘需要抉择的地方太少，达不到“{ $difficulty }”难度

puzzle-bad-size = --size 无效：{ $cause }
puzzle-expected-density = 应为 0 到 1 之间的数，例如 0.25
puzzle-expected-effort = 应为正数，单位是百万个局面，例如 500 或 0.5
puzzle-too-many = 一个链接最多容纳 { $most } 个这种大小的棋盘，请减小 --boards
puzzle-progress = 棋盘 { $number }/{ $wanted }：目前最长 { $longest } 次，工作量 { $done }/{ $effort }
puzzle-longest = 找到的最长最优解：{ $throws } 次（--effort { $effort }）
puzzle-over-limit = 这些棋盘最多要投 { $throws } 次，而比赛只允许 { $limit } 次：求解时请加上 `--max-throws none`，否则答案是 -1。
puzzle-interrupted = 搜索未完成就被中断：共需 { $wanted } 个棋盘，输出中是到此为止找到的 { $made } 个
puzzle-advice-impossible = 已放弃：{ $cause }。请减小 --throws 或增大 --size。
puzzle-advice-too-small = 已放弃：{ $cause }。请增大 --size：6x6 及以上的棋盘各种难度都能生成。
puzzle-advice-difficulty = 已放弃：在 --effort { $effort } 内没有找到这种大小的“{ $difficulty }”谜题。请增大 --effort 或 --size：6x6 及以上的棋盘各种难度都能生成。
puzzle-advice-too-few = 已放弃：在 --effort { $effort } 内只找到 { $wanted } 个棋盘中的 { $made } 个。请增大 --effort 或减小 --boards：这种大小可能没有那么多不同的棋盘。
puzzle-advice-too-long = 已放弃：在 --effort { $effort } 内没有找到这样的棋盘。请增大 --effort 或减小 --throws（最多达到了 { $longest } 次）。
puzzle-advice-shape = 已放弃：在 --effort { $effort } 内没有找到路线转弯够多、范围够大的棋盘。请增大 --effort 或 --size。
puzzle-advice-no-board = 已放弃：在 --effort { $effort } 内没有找到棋盘。请增大 --effort 或 --size。
puzzle-advice-density = 已放弃：在 --effort { $effort } 内没有找到能在 { $limit } 次以内获胜的这种棋盘。请增大 --effort 或换一个 --density。
