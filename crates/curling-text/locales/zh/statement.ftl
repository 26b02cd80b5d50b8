statement-task = 一块长方形的场地被划分成若干方格，上面停着一个冰壶。有些格子里有冰块，还有一个格子是终点。请用尽可能少的投掷次数把冰壶送到终点。
statement-throw = 每次投掷可以把冰壶投向上、下、左、右中的一个方向，但如果该方向上紧邻的格子里有冰块，就不能朝这个方向投。冰壶沿直线滑行，直到发生以下三种情况之一：
statement-wins = 冰壶进入终点。即使它本来不会停在那里，也算成功。
statement-stops = 冰壶撞上冰块。冰壶停在冰块前面的那一格，冰块随即碎掉，所在的格子变成冰面。
statement-falls = 冰壶滑出场地，游戏失败。
statement-limit = 冰壶的起点所在的格子是普通的冰面。最多可以投掷 { $throws } 次。
statement-figure = 样例中的第二个棋盘，投掷四次即可成功：下、左、上、右。

statement-heading-input = 输入格式
statement-boards = 输入包含至多 { $boards } 个棋盘。每个棋盘的第一行是它的宽度 { $w } 和高度 { $h }（{ $widths }，{ $heights }）。接下来 { $h } 行从上到下给出棋盘，每行有 { $w } 个用一个空格隔开的数：0 表示冰面，1 表示冰块，2 表示起点，3 表示终点。每个棋盘恰有一个起点和一个终点。
statement-last-line = 输入的最后一行是 { $end }，它不是棋盘。

statement-heading-output = 输出格式
statement-answers = 对每个棋盘输出一行，表示到达终点所需的最少投掷次数。如果无法在 { $throws } 次以内（含 { $throws } 次）到达终点，输出 { $none }。

statement-heading-sample-input = 样例输入
statement-heading-sample-output = 样例输出

statement-heading-credits = 来源
statement-origin = 本题及其样例出自 2006 年 ICPC 日本国内预选赛 D 题。本题面和其余测试数据是重新编写的。
statement-origin-of-variant = 本题的规则和样例中的棋盘出自 2006 年 ICPC 日本国内预选赛 D 题，但数据范围与原题不同。本题面和其余测试数据是重新编写的。
statement-terms = 出题：{ $author }。权利人：{ $owner }。{ $licence }
statement-terms-without-owner = 出题：{ $author }。{ $licence }
statement-licence-public-domain = 属于公有领域。
statement-licence-cc0 = 以 CC0 发布。
statement-licence-cc-by = 采用 CC BY 许可。
statement-licence-cc-by-sa = 采用 CC BY-SA 许可。
statement-licence-educational = 可免费用于教学。
statement-licence-permission = 经许可使用。
