## The problem statement. It is set as HTML, Markdown and TeX, so it uses no sign that means
## something in any of them: what needs markup comes in through a gap.

statement-task = A stone rests on a rectangular sheet of ice that is divided into squares. Some squares hold blocks, and one is the goal. Your task is to get the stone to the goal in as few throws as you can.
statement-throw = A throw sends the stone up, down, left or right. You may not throw it towards a block that is on the very next square. The stone slides in a straight line until one of three things happens:
statement-wins = It enters the goal. You have won, even if nothing would have stopped it there.
statement-stops = It meets a block. It comes to rest on the square before the block, and the block breaks, leaving ice.
statement-falls = It slides off the sheet. You have lost.
statement-limit = The square where the stone started is ordinary ice. You have at most { $throws } throws.
statement-figure = The second board of the sample, won in four throws: down, left, up, right.

statement-heading-input = Input
statement-boards = The input holds at most { $boards } boards. Each begins with a line with its width { $w } and its height { $h } ({ $widths }, { $heights }). Then come { $h } lines, from the top row down, each with { $w } numbers separated by single spaces: 0 for ice, 1 for a block, 2 for the start and 3 for the goal. Every board has exactly one start and one goal.
statement-last-line = The last line of the input is { $end }. It is not a board.

statement-heading-output = Output
statement-answers = For each board, print one line with the fewest throws that win, or { $none } if it cannot be won within { $throws } throws.

statement-heading-sample-input = Sample input
statement-heading-sample-output = Sample output

statement-heading-credits = Credits
statement-origin = The puzzle and its sample are problem D of the ICPC Japan Domestic contest of 2006. This statement and the other tests are new.
statement-origin-of-variant = The puzzle and the boards of its sample are from problem D of the ICPC Japan Domestic contest of 2006, whose limits differ from these. This statement and the other tests are new.
statement-terms = Prepared by { $author }. Rights owner: { $owner }. { $licence }
statement-terms-without-owner = Prepared by { $author }. { $licence }
statement-licence-public-domain = In the public domain.
statement-licence-cc0 = Released under CC0.
statement-licence-cc-by = Licensed under CC BY.
statement-licence-cc-by-sa = Licensed under CC BY-SA.
statement-licence-educational = Free to use for teaching.
statement-licence-permission = Used with permission.
