# The web page. This translation is model-written.

## Every mode

page-play = 遊ぶ
page-edit = 作る
page-watch = 探索
page-language = 言語
page-theme = ライトとダークを切り替える
page-share = 共有
page-close = 閉じる
page-zoom = 盤面を拡大する
page-board = 盤面
page-credit = Curling 2.0 は ICPC 2006 国内予選の問題 D です（POJ 3009、AOJ 1144、Baekjoon 4983）。
page-unsupported = このブラウザでは動きません。WebAssembly が使える、2023年末以降のブラウザが必要です。
page-copied = コピーしました。
page-link-copied = リンクをコピーしました。手順は含まれません。
page-copy-by-hand = このテキストをコピーしてください：
page-link-damaged = リンクが壊れているか途中で切れているため、盤面を開けませんでした。
page-link-version = 別のバージョンのページ用のリンクのため、盤面を開けませんでした。
page-link-moves = リンクに実行できない手があります。その直前まで進めました。
page-summary = 幅{ $width }、高さ{ $height }。石は{ $stone }、ゴールは{ $goal }にあります。
page-blocks-in-row = { $row }行のブロック：{ $columns }列。
page-check = 判定
page-sentences = { $first }{ $second }
page-square = { $row }行{ $column }列
page-up = 上
page-down = 下
page-left = 左
page-right = 右
page-link-copied-with-throws = 盤面とここまでの手順を含むリンクをコピーしました。
page-share-why = このページは手元の端末にあるファイルなので、リンクを送っても相手は開けません。代わりに次の方法で共有してください。
page-share-file = 送るためのコピーをダウンロード
page-share-file-how = ファイルは1つだけで、ブラウザで開くと共有した内容が表示されます。保存してあるほかのものは含まれません。
page-share-code = 共有コードをコピー
page-share-code-how = すでにこのページを持っている相手なら、コードを「盤面を貼り付け」に貼り付ければ開けます。
page-share-message = Curling のページを開き、これを「盤面を貼り付け」に貼り付けてください： { $code }

## Searches

page-searching = 探索中…
page-looking = 最短手順を探しています。
page-generating = パズルを作成中…
page-cancel = 中止
page-cancelled = 探索を中止しました。
page-counting = 全ノード数を数えています…
page-count-cancelled = 全ノード数は未集計です。
page-failed = 探索に失敗しました。
page-retry = 再試行
page-optimum = 最短
page-none = 解なし
page-no-route = この盤面にはゴールへの手順がありません。
page-at-least = 少なくとも{ $count }手は必要です。
page-best-unproved = 暫定の手順は{ $count }手で、最短とは証明されていません。
page-not-proved = 最短とは未証明
page-unfinished = 探索が終わらなかったため、最短手数は不明です。

## Play

page-throws = 手数
page-undo = 戻す
page-redo = やり直す
page-restart = 最初から
page-hint = ヒント
page-rules = ルール
page-rule-goal = 最少の手数で石をゴールへ。
page-rule-block = 石はブロックで止まり、それを壊す。
page-rule-edge = 落ちたら負け。隣のブロックには投げられない。
page-play-keys = 矢印キー、WASD、スワイプ、タップで投げます。Z 戻す、Y やり直す、R 最初から、H ヒント。
page-free-play = フリープレイ
page-your-throw = 矢印キーかスワイプ、または進みたい方向のタップで投げます。
page-stopped = { $way }へ滑って{ $stone }で止まり、ブロックが壊れました。
page-refused = { $way }へは投げられません。ブロックに接しています。
page-fell-off = ドボン！石は{ $way }へ滑って盤の外に落ちました。
page-took-back = { $made }手目に戻りました。石は{ $stone }にあります。
page-won = { $count }手でゴール！
page-can-be-done-in = 最短は{ $count }手です。
page-won-perfectly = パーフェクト！最短の{ $count }手でゴールしました。
page-hint-throw = ヒント：{ $way }へ。ゴールまであと{ $left }手です。
page-hint-lost = ここからはもうゴールできません。{ $count }手戻せばゴールできます。
page-throw-up = 上へ投げる
page-throw-down = 下へ投げる
page-throw-left = 左へ投げる
page-throw-right = 右へ投げる
page-took-all-back = 最初に戻りました。石は{ $stone }にあります。
page-hint-unproved = ヒント：{ $way }へ。あと{ $left }手の手順ですが、最短とは証明されていません。
page-take-back = { $count }手戻す
page-resume = 保存した続き（{ $count }手）

## Levels

page-levels = レベル
page-level = レベル { $number }
page-next-level = 次のレベル
page-solved = クリア
page-perfect = パーフェクト
page-title-slide = 第一投
page-lesson-slide = まずブロックへ、次にゴールへ。
page-title-edge = 端に注意
page-lesson-edge = 壁はありません。先にブロックがなければ、石は水に落ちます。
page-title-through = 突き破れ
page-lesson-through = ぶつけたブロックは壊れるので、次は同じ方向へ進めるかもしれません。
page-title-runUp = 助走が必要
page-lesson-runUp = 接しているブロックへは投げられません。距離をとりましょう。
page-title-back = 行って戻って
page-lesson-back = 来た道をそのまま戻れます。スタート地点はただの氷です。
page-title-once = 一度きり
page-lesson-once = ブロックが石を止めるのは一度だけ。必要なものは残しておきましょう。
page-title-sample = 原題のサンプル
page-lesson-sample = 元の問題に出てくる盤面です。
page-title-detour = 回り道
page-lesson-detour = ゴールはすぐそこ。でも道のりは長めです。
page-title-ten = 上限
page-lesson-ten = 10手。元の問題で許される最大の手数です。
page-title-packIce = 流氷
page-lesson-packIce = 元の問題の上限を超えます。まず動ける場所を作りましょう。
page-title-openWater = 大海原
page-lesson-openWater = 逆から考えましょう。最後の一投はどこから？
page-title-glacier = 氷河
page-lesson-glacier = 長い道のりです。最短手順はただ一つ。
page-begun = 途中

## New puzzles

page-new-puzzle = 新しいパズル
page-size = サイズ
page-difficulty = 難易度
page-easy = 初級
page-medium = 中級
page-hard = 上級
page-expert = 達人
page-generate = パズルを作る
page-generate-failed = 条件に合うパズルが見つかりませんでした。再試行するか、サイズを変えてください。

## Edit

page-editor = 盤面エディタ
page-brush = ブラシ
page-block = ブロック
page-ice = 氷
page-erase = 消す
page-start = スタート
page-goal = ゴール
page-width = 幅
page-height = 高さ
page-clear = 全消去
page-show-route = 最短手順を表示する
page-edit-keys = ドラッグで描画や駒の移動。キー：矢印で移動、スペースで描画、S スタート、G ゴール。
page-cursor-at = { $square }：{ $content }。
page-bad-size = 盤面は2マス以上、一辺は{ $max }マスまでです。
page-unique = 唯一解
page-yes = はい
page-no = いいえ
page-solvable = 最短{ $count }手で解けます。
page-one-route = 最短手順は一つだけです。
page-several-routes = 最短手順は複数あります。
page-over-limit = 元の問題は{ $limit }手までなので、答えは -1 です。
page-rating = 難易度：{ $level }。本当の分かれ道は{ $decisions }か所で、間違いに気づきにくいほど高くなるスコアは{ $score }です。これはモデルによる推定で、人では検証していません。

## Files of boards

page-paste = 盤面を貼り付け
page-open-file = ファイルを開く
page-file-unreadable = ファイルを開けませんでした。
page-which-board = 盤面の番号（1〜{ $count }）
page-previous-board = 前の盤面
page-next-board = 次の盤面
page-pasted-text = 貼り付けたテキスト
page-open-boards = { $count }個の盤面を開く
page-open-before-error = エラーより前の{ $count }個の盤面を開く
page-not-read = 最後まで読めませんでした。原因は「盤面を貼り付け」の下にあります。
page-read-with-note = 開きました。「盤面を貼り付け」の下に注意があります。
page-no-boards = 盤面が見つかりません。
page-file-too-large = ファイルが { $megabytes } MB を超えているため、このページでは開けません。
page-pack-full = パックに入るのは{ $boards }面、合計{ $squares }マスまでです。最初の{ $count }面だけが入ります。

## Export

page-export = 書き出し
page-copy-judge = 0 1 2 3 でコピー
page-copy-grid = .#SG でコピー
page-download = SVG をダウンロード
page-saved-without-route = 手順が見つかっていないため、手順なしで保存しました。
page-saved-unproved = 暫定の手順を「最短とは未証明」と明記して保存しました。

## Watch

page-depth-first-search = 深さ優先探索
page-run = 再生
page-pause = 一時停止
page-step = 1つ進む
page-speed = 速さ
page-watch-keys = スペース 再生、→ 1つ進む、← 1つ戻る、B 復帰まで、R 最初から。
page-nodes = ノード数
page-best-so-far = 暫定最短
page-best-route = 暫定の手順
page-cut-offs = 枝刈り
page-put-backs = 戻したブロック
page-stack = スタック
page-empty-stack = スタックは空で、ブロックはすべて元のままです。
page-blocks-missing = スタックは空ですが、ブロック{ $count }個が壊れたままです。
page-nodes-in-all = 総ノード数
page-own-board = 自分の盤面
page-contest-board = 本番サイズ
page-limit = 手数の上限
page-algorithm = 壊す・再帰する・元に戻す
page-code-search = search(n):
page-code-cut-off = n > 上限 か n ≥ best なら return
page-code-loop = ↑ → ↓ ← のそれぞれについて:
page-code-blocked = ブロックに接していれば飛ばす
page-code-fell-off = 盤の外に落ちるなら飛ばす
page-code-goal = ゴールなら best = n, return
page-code-break = ブロックを壊す
page-code-recurse = search(n + 1)
page-code-put-back = ブロックを元に戻す
page-search-start = 探索を進めてみましょう。再帰から戻るたびに、壊したブロックが元に戻ります。
page-tried-blocked = { $way }を試す：ブロックに接しているので飛ばします。
page-tried-fellOff = { $way }を試す：盤の外に落ちるので飛ばします。
page-tried-stopped = { $way }を試す：{ $block }のブロックを壊し、一段深く進みます。
page-tried-goal = { $way }を試す：ゴール！暫定の最短は{ $count }手です。
page-cut-by-best = 枝刈り：{ $nth }手目では暫定の{ $best }手より短くなりません。
page-cut-by-limit = 枝刈り：上限の{ $limit }手を使い切りました。
page-put-back = 再帰から戻り、{ $block }のブロックを元に戻します。次の手は元の盤面で試します。
page-search-done = 探索終了：答えは { $count }。ブロックはすべて元どおりです。
page-search-failed = 探索終了：{ $limit }手以内の手順はなく、答えは -1 です。
page-backtrack = 復帰まで
page-step-back = 1つ戻る
page-this-board = この盤面
page-bad-number = { $min } から { $max } までの整数を入力してください。
page-search-settings = 探索の設定
page-mistake = よくある間違い
page-no-mistake = なし
page-noPutBack = ブロックを戻さない
page-visitedFlag = visited フラグを使う
page-code-visited = visited[停止位置] なら飛ばす、でなければ立てる
page-mistake-start = 探索を進めて、この間違いで答えがどうなるか見てみましょう。
page-not-put-back = 再帰から戻りますが、{ $block }のブロックは壊れたままです。次の手は違う盤面で試されます。
page-tried-visited = { $way }を試す：{ $square }には前に止まったので飛ばします。残っているブロックは違うかもしれません。
page-mistake-done = 探索終了：この間違いがあると、答えは { $answer } になります。
page-mistake-wrong = これは誤りで、正しい答えは { $answer } です。
page-mistake-lucky = この盤面ではたまたま正解です。
page-see-it-fail = 失敗する例へ
page-tree = 探索木
page-download-tree = 探索木を SVG でダウンロード
page-tree-path = 現在の経路
page-tree-cut-off = 枝刈り
page-tree-visited = 訪問済みで省略
page-tree-folded = 畳んだノード数
page-tree-caption = ノード数：{ $nodes } · 枝刈り：{ $cutOffs } · 手数の上限：{ $limit } · 暫定の手順：{ $best }

## The user's own things

page-shelf = 自分の盤面
page-own-puzzle = 自分のパズル
page-own-game = 途中のゲーム
page-throw-count = { $count }手
page-boards = { $count }面
page-not-saved = ブラウザの保存領域がいっぱいか、無効になっています。今の進み具合は、ページを閉じるか再読み込みすると失われます。
page-name-or-delete = 名前の変更・削除：{ $name }
page-name = 名前
page-save = 保存
page-delete = 削除

## Packs

page-pack = パック
page-board-number = 第{ $number }面
page-board-of = 第{ $number }面（全{ $count }面）
page-pack-progress = { $count }面中{ $done }面完了
page-pack-done = これでパックはすべて完了です。
page-share-pack = パックを共有
page-print = 印刷
page-sheet-name = 名前：
page-sheet-task = できるだけ少ない手数で石（取っ手付き）をゴール（同心円）へ運び、手順を矢印で書きましょう。石は上下左右に滑り、ゴールに入るかブロックにぶつかると止まります。ぶつかったブロックは消えます。盤の外に出したり、接しているブロックへ投げたりはできません。できない場合は「解なし」と書きます。
page-sheet-answers = 解答
page-sheet-route = { $count }手：{ $route }
page-sheet-waiting = 解答を計算中です。終わりしだい印刷します。

## Check

page-check-input = テスト入力 { $round }（最大 { $most } 回）
page-check-copy = 入力をコピー
page-check-download = { $file } を保存
page-check-how = プログラムを起動してウィンドウに入力を貼り付け、そのウィンドウの内容をコピーします。または、ファイルをプログラムの隣に置き、cmd や Unix のシェルで次を実行して（「main」は自分のコマンドに置き換えます）、内容をコピーします：
page-check-powershell = PowerShell では：
page-check-output = プログラムの出力
page-check-messy = ウィンドウの内容をまるごと貼り付けてください。表示された入力、プロンプト、以前の実行は無視されます。
page-check-submit = 出力を判定
page-check-mistake = 誤り：{ $name }
page-check-more = 下の次の入力で、原因がわかるかもしれません。
page-check-take-back = 直前の出力を取り消す
page-check-again = 最初からやり直す
page-check-changed = プログラムを変えたら、最初からやり直してください。最初の入力はいつも同じです。
page-check-copy-board = 間違えた入力をコピー
page-check-where = 入力 { $round } の { $number } 番目
page-check-wrong-board = この盤面で間違えています
page-check-unanswered = この盤面の答えがありません
page-check-printed = 出力
page-check-expected = 正解
page-check-route = 正しい手順：{ $route }
page-check-too-long = 最短でも { $count } 手かかり、上限の { $limit } 手を超えます：{ $route }
page-check-no-route = { $limit } 手以内でゴールできる手順はありません。
