statement-task = マス目に区切られた長方形の氷の上に、ストーンが 1 個置かれています。いくつかのマスにはブロックがあり、1 つのマスがゴールです。できるだけ少ない回数でストーンを投げて、ゴールに到達させてください。
statement-throw = ストーンは上下左右のいずれかの方向に投げます。ただし、すぐ隣のマスにブロックがある方向には投げられません。投げたストーンは、次のいずれかが起こるまでまっすぐ滑ります。
statement-wins = ゴールに入る。そこで止まるかどうかに関係なく、成功です。
statement-stops = ブロックにぶつかる。ストーンはブロックの手前のマスで止まり、ブロックは壊れて、そのマスは氷になります。
statement-falls = 盤面の外に出る。失敗です。
statement-limit = スタートのマスは普通の氷です。投げられるのは { $throws } 回までです。
statement-figure = 入力例の 2 番目の盤面。下、左、上、右の 4 回で成功します。

statement-heading-input = 入力
statement-boards = 入力は { $boards } 個以下の盤面からなります。各盤面の最初の行には、幅 { $w } と高さ { $h } が与えられます（{ $widths }、{ $heights }）。続く { $h } 行は盤面を上の行から順に表し、各行には { $w } 個の数が空白 1 つで区切られて並びます。0 は氷、1 はブロック、2 はスタート、3 はゴールです。どの盤面にも、スタートとゴールはちょうど 1 つずつあります。
statement-last-line = 入力の最後の行は { $end } です。これは盤面ではありません。

statement-heading-output = 出力
statement-answers = 各盤面について、ゴールに到達するために投げる回数の最小値を 1 行に出力してください。{ $throws } 回以内で到達できない場合は { $none } を出力してください。

statement-heading-sample-input = 入力例
statement-heading-sample-output = 出力例

statement-heading-credits = 出典
statement-origin = このパズルと入力例は、2006 年の ICPC 国内予選の問題 D によるものです。この問題文とその他のテストケースは新たに作成しました。
statement-origin-of-variant = このパズルと入力例の盤面は、2006 年の ICPC 国内予選の問題 D によるものですが、制約は原題と異なります。この問題文とその他のテストケースは新たに作成しました。
statement-terms = 作成：{ $author }。権利者：{ $owner }。{ $licence }
statement-terms-without-owner = 作成：{ $author }。{ $licence }
statement-licence-public-domain = パブリックドメインです。
statement-licence-cc0 = CC0 で公開しています。
statement-licence-cc-by = CC BY ライセンスで提供しています。
statement-licence-cc-by-sa = CC BY-SA ライセンスで提供しています。
statement-licence-educational = 教育目的であれば自由に使えます。
statement-licence-permission = 許可を得て使用しています。
