## Mistakes: what the program does, and what to look for in its code.

diagnosis-mistake-swapped-size = 幅より先に高さを読んでいます。正方形の盤面では気づけません。1 つ目の数が幅（列数）、2 つ目が高さ（行数）です。それらを読む行と、盤面を読むループを確認してください。
diagnosis-mistake-adjacent-throw = ストーンを、隣接するブロックに向けて投げています。これは禁止されています。滑らせる前に、すぐ隣のマスがブロックならその方向を飛ばしてください。
diagnosis-mistake-blocks-stay = ブロックが壊れていません。ストーンを止めたブロックは消えます。探索を進める前に氷に変え、その後で元に戻してください。
diagnosis-mistake-stops-on-block = ストーンが、壊したブロックのマスで止まっています。止まるのはその手前のマスです。滑るループが終わったら 1 マス戻してください。
diagnosis-mistake-goal-needs-stop = ストーンがゴールを通り過ぎ、そこで止まったときだけ成功になっています。ゴールには入るだけで十分です。滑るループの中で 1 マスごとに判定してください。
diagnosis-mistake-edge-is-wall = ストーンが盤面の端で止まっています。壁はありません。端に達したストーンは落ちるので、その投げ方から先は探索しないでください。
diagnosis-mistake-start-is-solid = ストーンがスタートのマスを通過できていません。そこは普通の氷です。0 の上だけを滑るループがないか確認し、読み込んだ後で 2 を 0 にしてください。
diagnosis-mistake-limit-too-low = あきらめるのが早すぎます。ちょうど { $limit } 投の手順も有効です。深さの判定、最良値の初期値、-1 を出力する条件に使っている数を確認してください。
diagnosis-mistake-limit-too-high = { $limit } 投を超える手順を認めています。その場合の答えは -1 です。深さの判定が抜けていないか、1 ずれていないか、ゴールする 1 投も数えているかを確認してください。
diagnosis-mistake-must-turn = 同じ方向に続けて投げていません。これは許されており、ブロックが消えた後に役立ちます。直前の方向との比較を取り除いてください。
diagnosis-mistake-no-reverse = 来た方向へ投げ返していません。これは許されており、元の位置より先まで進むこともあります。直前の方向との比較を取り除いてください。
diagnosis-mistake-answers-terminator = 最後の `0 0` に対しても 1 行出力しています。これは盤面ではありません。読んだらすぐに終了してください。
diagnosis-mistake-stale-state = 盤面が 1 つだけなら正しいのに、別の盤面の後では間違えます。前の盤面の何かが残っています。最良値、配列全体、キュー、リスト、訪問済みの印を毎回初期化してください。
diagnosis-mistake-order-dependent = ストーンの滑り方は規則どおりですが、探索がすべての手順を正しく比べていません。
diagnosis-together = 1 つの間違いでは説明できませんが、次の間違いを合わせるとすべての答えと一致します。
diagnosis-one-of-several = { $name }：{ $text }
diagnosis-title-swapped-size = 幅と高さが逆
diagnosis-title-adjacent-throw = 隣のブロックに向けて投げている
diagnosis-title-blocks-stay = ブロックが壊れない
diagnosis-title-stops-on-block = ブロックのマスで止まる
diagnosis-title-goal-needs-stop = ゴールを通り過ぎる
diagnosis-title-edge-is-wall = 端を壁として扱っている
diagnosis-title-start-is-solid = スタートのマスを通れない
diagnosis-title-limit-too-low = 投数の上限が小さすぎる
diagnosis-title-limit-too-high = 投数の上限が大きすぎる
diagnosis-title-must-turn = 同じ方向に続けて投げない
diagnosis-title-no-reverse = 来た方向へ投げ返さない
diagnosis-title-answers-terminator = 最後の 0 0 にも答えている
diagnosis-title-stale-state = 前の盤面の状態が残っている
diagnosis-title-order-dependent = 探索のしかたの誤り

## What spoils a search.

diagnosis-search = 答えは次のような探索と完全に一致します：{ $cause }。
diagnosis-search-either = 答えは次のような探索と完全に一致します：{ $one }。次の探索とも一致します：{ $other }。
diagnosis-cause-not-put-back = 壊したブロックを元に戻さない
diagnosis-cause-visited = マスごとに訪問済みの印を付ける（同じマスでも、壊れたブロックが違えば別の局面です）
diagnosis-cause-visited-per-direction = マスと方向ごとに訪問済みの印を付ける（途中で壊したブロックも関係します）
diagnosis-cause-best-depth = マスごとの最少投数で枝を刈る（遠回りのほうが大事なブロックを壊していることがあります）
diagnosis-cause-best-depth-per-direction = マスと方向ごとの最少投数で枝を刈る（遠回りのほうが大事なブロックを壊していることがあります）
diagnosis-cause-shared-board = キューの中のすべての局面で 1 つの盤面を共有する
diagnosis-cause-first-route = 最初に見つけた手順、または最後の手順を答えにする（比較せずに最良値を上書きする）
diagnosis-cause-no-second-rest = 1 つの手順の中で同じマスに 2 度止まらない（別のブロックが壊れているので、止まってもかまいません）
diagnosis-lopsided = そのうちいくつかは、反転・回転すると正解します。
diagnosis-stops-at = プログラムは { $throws } 投で打ち切っていますが、上限は { $limit } 投です。

## What was seen.

diagnosis-longest-route = 答えた中で最も長い手順は { $throws } 投です。
diagnosis-reads-past-the-end = その後、入力が終わっているのに次の盤面を読もうとします。
diagnosis-looks-outside = 単独では正解する盤面を別の盤面の後では間違えますが、氷を足して盤面の大きさをそろえると間違えなくなります。
diagnosis-unsteady = この入力に対する動作が、実行のたびに異なります。
diagnosis-inconsistent = 同じ盤面に 2 通りの答えを出しました。
diagnosis-above-size = 盤面がある大きさを超えたときだけ失敗します。{ $right } では正解する盤面が、氷を足して { $wrong } にすると失敗します。
diagnosis-no-smaller-board = 試した範囲では、これより小さい盤面では失敗しませんでした。
diagnosis-constant = 盤面の内容にかかわらず、{ $boards } 個の盤面すべてに { $number } を出力しました。
diagnosis-unexplained = 既知の間違いでは答えを説明できません。答えた { $answered } 個の盤面のうち { $wrong } 個が誤りでした。
diagnosis-long-search = どれも、局面数が { $least } を超える長い探索が必要な盤面です。
diagnosis-not-minus-one = どれも、-1 と答えるべきところで別の数を出力しています。
diagnosis-one-row = どれも 1 行だけの盤面です。
diagnosis-not-square = どれも正方形ではない盤面です。
diagnosis-too-few = どれも、実際には不可能な少ない投数を答えています。
diagnosis-missed = どれも、最短の手順を見落としています。
diagnosis-no-output = プログラムは何も出力しませんでした。
diagnosis-line-count = 盤面 1 つにつき 1 行、ここでは { $due } 行を出力するはずですが、{ $printed } 行でした。
diagnosis-stray-text = 出力の { $line } 行目が数だけになっていません。答えだけを出力してください。入力を促す文、ラベル、デバッグ出力は消すか、標準エラーに出します。
diagnosis-hidden-text = 出力の { $line } 行目が数だけになっていません（表示されない制御文字を含みます）。答えだけを出力してください。入力を促す文、ラベル、デバッグ出力は消すか、標準エラーに出します。
diagnosis-layout = 数は合っていますが、1 行に 1 つずつ出力してください。前の空白や間の空行も入れられません。
diagnosis-memory = メモリを { $mib } MiB より多く使ったため、停止されました。
diagnosis-time = 時間切れになり、やり直しても同じでした。
diagnosis-time-light = 時間切れになり、やり直しても同じでした。この入力は難しくありません。すべての手順を調べても局面は { $positions } 個です。
diagnosis-time-beyond-limit = 時間切れになり、やり直しても同じでした。この入力の局面は { $limit } 投以内なら { $positions } 個だけですが、その先には非常に多くあります。
diagnosis-time-heavy = 答えた盤面はすべて正解でしたが、この盤面では時間切れになり、やり直しても同じでした。
diagnosis-flood = 出力が { $mib } MiB を超えたため、停止されました。
diagnosis-after-all-answers = その時点で、答えはすべて出力されていました。

## Guesses at the cause.

diagnosis-hint-no-marks = マスごとの記録を取り除いてください。{ $limit } 投の上限があるので、記録がなくても探索は大きくなりません。
diagnosis-hint-keep-least = 4 方向をすべて試し、その中で最小の答えを残してください。
diagnosis-hint-own-board = キューの局面ごとに、盤面のコピーを持たせてください。
diagnosis-hint-put-back = その 1 投の探索から戻ったら、壊したブロックを元に戻してください。
diagnosis-hint-lopsided = ほかと扱いの違う方向や端がないか、ある方向での処理が後の方向に影響していないかを探してください。
diagnosis-hint-edge = 前の盤面が残っている、端の外のマスを読んでいる可能性があります。マスを使う前に幅と高さの範囲内かを確かめるか、盤面ごとに配列全体を初期化してください。
diagnosis-hint-undefined = 初期値のない変数や、範囲外の添字を探してください。
diagnosis-hint-earlier-board = 今の盤面の外のマスなど、前の盤面が残したものを使っている可能性があります。
diagnosis-hint-index = 添字が配列の外に出ている可能性があります。まず、添字が -1 や盤面の外になっていないか確認してください。配列を大きくしても、それは隠れるだけです。次に配列の大きさを確認します。盤面は最大 { $width } x { $height } で、1 から数える場合や外枠を付ける場合はさらに必要です。
diagnosis-hint-constant = 探索が正しいマスから始まっているか、ゴールに到達できるか、見つけた値をそのまま出力しているかを確認してください。
diagnosis-hint-gives-up = 回数の上限や固定長のキューなど、長い探索を途中で打ち切るものを探してください。
diagnosis-hint-sides = 幅と高さを取り違えている箇所を探してください。
diagnosis-hint-file = ファイルを読み書きしている可能性があります（freopen、ifstream、open を探してください）。標準入力と標準出力を使う必要があります。
diagnosis-hint-every-board = `0 0` までのすべての盤面に答え、答えごとに改行しているか確認してください。
diagnosis-hint-extra-lines = 最後の `0 0` に対する出力やその後の出力、デバッグ出力、答えの二重出力がないか探してください。
diagnosis-hint-memory = 局面ごとに何を保存しているか、増え続けるキューやリストがないかを確認してください。
diagnosis-hint-stuck = 遅いのではなく、止まらなくなっているようです。ループや再帰が終わらないのかもしれません。C や C++ では、関数に `return` がない場合にも同じことが起こります。
diagnosis-hint-no-limit = { $limit } 投を超えても探索を続けていないか確認してください。
diagnosis-hint-slow = 遅いだけかもしれません。{ $limit } 投を超えても探索していないか、ブロックを壊して戻せば済むところで盤面をコピーしていないか確認してください。--time-limit で制限を延ばせます。
diagnosis-hint-flood = デバッグ出力や、`0 0` で終わらないループを探してください。
diagnosis-hint-ending = `0 0` の扱いと、`main` の戻り値を確認してください。

## Why a variant is refused.

diagnosis-range-few-throws = 投数の上限は { $throws } ではなく { $bound } 以上にしてください。手順が短いと、誤った探索と正しい探索を区別できないことがあります
diagnosis-range-many-throws = 投数の上限は { $throws } ではなく { $bound } 以下にしてください。1 投ごとに素朴な探索の手間が何倍にもなり、それ以上では時間内に終わる保証がありません
diagnosis-range-small = 幅と高さは { $width } x { $height } ではなく、それぞれ { $bound } 以上にしてください。小さい盤面では手順が少なく、投数の上限を無視する探索を見抜けません
diagnosis-range-large = 幅と高さは { $width } x { $height } ではなく、それぞれ { $bound } 以下にしてください。大きい盤面では、探索より入力の読み込みに時間がかかります
diagnosis-range-cramped = { $width } x { $height } の盤面では、投数の上限は { $throws } ではなく { $bound } 以下にしてください。上限のテストには 1 投長い通路が必要ですが、収まりません
