repair-locating = 誤りのある行を探しています
repair-trying = コピーに小さな修正を { $count } 通り試しています
repair-verifying = 修正をすべてのテストで確かめています

repair-and = { $first }{ "\u000A" }{ $rest }
repair-side = { $side ->
    [before] 前
   *[after] 後
}
repair-replace = { $line } 行目の `{ $old }` を `{ $new }` に変えてください。
repair-remove = { $line } 行目の `{ $code }` を削除してください。
repair-add = { $line } 行目の{ repair-side }に `{ $code }` を加えてください。
repair-move = `{ $code }` を { $line } 行目の直{ repair-side }に移してください。

repair-too-long = ソースが { $size } KiB を超えているため、修正は試していません。
repair-no-diff = これらの修正をしたコピーはすべてのテストに通りました。直す行が UTF-8 で保存されていないため、diff は出せません。
repair-nothing-behind = それを直したコピーは、すべてのテストに通りました。
repair-unchecked = 修正後のコピーはサニタイザ付きでビルドできなかったため、その検査は受けていません。
repair-still-strays = 修正後のコピーも、元と同じく配列の外を読みます。ここでは害がありませんでしたが、別のコンパイラでは問題になりえます。
