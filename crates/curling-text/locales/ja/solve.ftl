solve-board = 盤面 { $board }
solve-searching = 盤面 { $board }：{ $lower } 回以上、探索中（{ $seconds } 秒）
solve-searching-with-route = 盤面 { $board }：{ $lower } 回以上 { $upper } 回以下、探索中（{ $seconds } 秒）
solve-counting = 盤面 { $board }：最短 { $lower } 回、手順を数えています（{ $seconds } 秒）

solve-gave-up = 盤面 { $board }：探索を途中で打ち切りました。少なくとも { $lower } 回投げる必要があります
solve-gave-up-with-route = 盤面 { $board }：探索を途中で打ち切りました。少なくとも { $lower } 回投げる必要があり、見つかった中で最短の手順は { $upper } 回です：{ $route }
solve-gave-up-counting = 盤面 { $board }：手順を数えるのを途中で打ち切りました。最短が { $throws } 回であることは証明済みです
solve-lacked-memory = 盤面 { $board }：メモリが足りません。--max-memory を空きメモリの半分（MiB 単位）にすると、先まで探索できるかもしれません

solve-expected-throws = 投げる回数、または `none` を指定してください
solve-expected-positive = 1 以上の整数を指定してください
solve-expected-seconds = 5 や 0.5 のように秒数を指定してください
