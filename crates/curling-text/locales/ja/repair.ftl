repair-locating = 誤りのある行を探しています
repair-trying = コピーに小さな修正を試しています：残り { $count } 通り
repair-verifying = 修正をすべてのテストで確かめています

repair-finding = { $change }{ $outcome }
repair-replace = `{ $old }` を `{ $new }` に変えてください。
repair-remove = `{ $old }` を削除してください。
repair-side = { $side ->
    [before] 前
   *[after] 後
}
repair-add = 文が足りません。この行の{ repair-side }に `{ $new }` を加えてください。
repair-undo = 先を探索したあと、変更が元に戻されていません。この行の{ repair-side }に `{ $new }` を加えてください。
repair-reset = ここでは変数に前の値が残っています。この行の{ repair-side }に `{ $new }` を加えてください。
repair-guard = 判定が足りません。この行の{ repair-side }に `{ $new }` を加えてください。
repair-localize = ここで宣言した変数はすべての呼び出しで共有され、別の呼び出しに上書きされます。呼び出しごとに持たせるため、{ $line } 行目の前に `{ $new }` を追加してください。
repair-move = `{ $code }` の位置が違います。{ $line } 行目の直{ repair-side }に移してください。

repair-works = この修正をしたコピーは、すべてのテストに通りました。
repair-two-work = これで直るのは一部です。両方の修正をしたコピーは、すべてのテストに通りました。
repair-mends-part = コピーでは、この修正で小さな盤面の誤答 { $wrong } 個のうち { $mended } 個が直り、新たな誤答は出ませんでした。ただし、ほかにも誤りがあります。

repair-look-here = 見直す場所：`{ $name }` に関わるルールはここで扱われています。この行自体は正しいかもしれません。
repair-too-long = ソースが { $size } KiB を超えているため、修正は試していません。
repair-no-diff = 直す行が UTF-8 で保存されていないため、diff は出せません。

repair-nothing-behind = この点を除いたコピーは、すべてのテストに通りました。
repair-still-fails = この点を除いても、コピーはまだ通りません。
repair-behind = その陰に誤り `{ $name }` があります。{ $explanation }
