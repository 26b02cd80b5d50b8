## What running a program shows about its lines.

evidence-checking = 実行時チェックを付けて再実行中

## Arrays and memory. $array is one of the first three.

evidence-declared-array = 配列 `{ $name }`（{ $line } 行目で宣言）
evidence-named-array = 配列 `{ $name }`{" "}
evidence-some-array = 配列
evidence-negative-index = 添字 { $index } は{ $array }の先頭より前です。マスを使う前に、盤面の中かどうかを調べてください。配列を大きくしても直りません。
evidence-index-past = 添字 { $index } は{ $array }の末尾を越えています。長さは { $length } です。
evidence-index = 添字 { $index } は{ $array }の末尾を越えています。
evidence-too-small = `{ $name }` の長さは { $length } ですが、この大きさの盤面では { $line } 行目が添字 { $index } に書き込みます。最大の盤面が（外枠を使うならそれも含めて）入る大きさにしてください。
evidence-reads-outside = { $array }の外を読んでいます。
evidence-writes-outside = { $array }の外に書き込んでいます。
evidence-freed = もう存在しない値を、参照かポインタを通して使っています。
evidence-freed-on = { $line } 行目ですでに破棄された値を使っています。参照ではなくコピーを持ってください。
evidence-bad-pointer = ヌルポインタか不正なポインタを使っています。
evidence-empty = 空のコンテナから要素を取り出しています。

## Other things that stop a program.

evidence-missing-return = この関数は値を返すはずですが、`return` のないまま { $end } 行目で終わります。ジャッジのように最適化すると、異常終了したり止まらなくなったりします。そこで値を返すか、関数を `void` にしてください。
evidence-recursion = この呼び出しが、スタックがあふれるまで繰り返されます。再帰には投げる回数の上限のような終了条件が必要で、呼び出すたびにそれに近づかなければなりません。
evidence-huge-locals = この関数のローカル変数が大きすぎて、スタックに収まりません。大きな配列はグローバル変数にしてください。
evidence-division = ゼロで割っています。
evidence-no-more-input = ここで入力の終わりを越えて読もうとしています（{ $words }）。各盤面の数を過不足なく読み、`0 0` で止めてください。
evidence-exception = ここでエラーになって止まります：{ $words }
evidence-other = 実行時チェックの報告：{ $words }

## $what is one of the above.

evidence-habit = { $what }正しく答えた盤面でも起きているので、これが原因とは限りません。
evidence-by-luck = { $what }今回は正しく答えましたが、別のコンパイラでは間違えるかもしれません。
evidence-somewhere = このコンパイラの実行時チェックで誤りが見つかりましたが、行はわかりません。{ $what }
evidence-right-unoptimised = 最適化なし（-O0）でコンパイルすると、この入力には正しく答えます。ジャッジは最適化（-O2）します。結果が変わるのは、未定義動作があるからです。
evidence-unstable = 最適化なし（-O0）でコンパイルすると、この入力での結果が変わります。未定義動作があります。

## Warnings.

evidence-warning = コンパイラの警告：{ $words }
evidence-scanf-address = `scanf` には変数のアドレスを渡します。`&` が抜けています。コンパイラの警告：{ $words }
evidence-assignment = この条件は `=` で代入しています。比較するには `==` と書きます。
evidence-comparison = この文は `==` で比較するだけで、何もしません。代入するには `=` と書きます。
evidence-chained-comparison = `a < b < c` は、`a < b` の真偽を `c` と比べます。`a < b && b < c` と書いてください。
evidence-empty-if = この `if` は直後の `;` で終わっているので、続く文はいつも実行されます。
evidence-uninitialized = 値を入れる前の変数を読んでいるかもしれません。コンパイラの警告：{ $words }

## Slips of input and output.

evidence-reads-file = ここでファイルを開いて読んでいますが、ジャッジは盤面を標準入力で渡します。標準入力から読んでください。
evidence-writes-file = ここで出力をファイルに書いていますが、ジャッジは標準出力しか見ません。答えは標準出力に書いてください。
evidence-one-board = 大きさを一度しか読まないので、最初の盤面にしか答えていません。大きさが `0 0` になるまで、ループで読んで答えてください。
evidence-debug = ここで答えではない「{ $text }」を出力しています。出力してよいのは答えだけです。消すか、標準エラー出力に書いてください。
evidence-blank = ここで余分な空白や改行を出力しています。1 行に答えを 1 つだけ出力してください。
evidence-prompt = ここで入力を促す「{ $text }」を出力しています。ジャッジはこれも答えの一部とみなします。何も表示せずに入力を読んでください。
evidence-label = ここで「{ $text }」を出力しています。数だけを出力してください。
evidence-words = 手順がないときに「{ $text }」を出力しています。-1 を出力してください。
evidence-no-newline = ここで「{ $text }」の後に改行を出力していません。答えは 1 行に 1 つずつ出力してください。

evidence-no-limit = 答えにならないのに、{ $limit } 回を超えても探索を続けています。回数が { $limit } に達したら打ち切ってください。
evidence-no-cut-off = 見つけた最良の手順と同じ長さになっても探索を続けています。回数がそれまでの最良に達したら打ち切ってください。
evidence-copies = ここで投げるたびに盤面全体をコピーしています。盤面は 1 つにして、ブロックを壊し、先を探索し、元に戻してください。
evidence-hottest = `{ $code }` が最も多く実行されている文です。
evidence-work = 下の盤面で、このプログラムは { $calls } 回先を探索します。素朴な探索なら多くても { $needed } 回です。最も多く実行される { $line } 行目は { $times } 回実行されます。
evidence-work-at-least = 下の盤面で、このプログラムは { $calls } 回より多く先を探索します。素朴な探索なら多くても { $needed } 回です。その時点で、最も多く実行される { $line } 行目は { $times } 回実行されています。
