validate-waiting = 正在等待棋盘：请输入 `宽 高` 和各行（0 冰面，1 冰块，2 起点，3 终点），
    或由 `.#SG` 组成的各行加一个空行。以 `0 0` 结束。另见 `curling --help`。
validate-cannot-open = 无法打开 { $name }：{ $cause }
validate-cannot-read = 无法读取 { $name }：{ $cause }

validate-valid = 格式正确，共 { $boards } 个棋盘
validate-too-large = 对比赛文件来说太大，所以没有读完
validate-try-fix = 这是一个链接；`curling validate --fix` 可以把其中的棋盘写成比赛文件
validate-left-out = 略去了第 { $line } 行：{ $text }
validate-beyond-limits = 格式已经整理好，但棋盘超出了比赛的限制

validate-total = { $files } 个文件，共 { $boards } 个棋盘（其中不同的有 { $distinct } 个）
validate-sizes = 尺寸（按较长的一边）
validate-band = { $from } 到 { $to }
validate-shapes = 形状
validate-wide = 横长
validate-square = 正方形
validate-tall = 竖长
validate-answers = 答案
validate-limits = 是否达到各项限制
validate-reached = 是
validate-not-reached = 否
validate-width = 宽 { $width }
validate-height = 高 { $height }
validate-full-file = 一个文件里有 { $boards } 个棋盘
validate-route-of = 最短路线要投 { $throws } 次
validate-all-caught = 所有已知的错误都能测出来。
validate-not-caught = 至少有一种写法测不出来的已知错误
