help-usage = 使い方
help-commands = サブコマンド
help-arguments = 引数
help-options = オプション
help-class = クラスの採点
help-default = [既定値：{ $value }]
help-choices = [選択肢：{ $values }]
help-value-command = コマンド
help-value-dir = フォルダー
help-value-file = ファイル
help-value-format = 形式
help-value-grade = 難易度
help-value-lang = 言語
help-value-license = ライセンス
help-value-millions = 百万
help-value-name = 名前
help-value-route = 手順
help-value-seconds = 秒
help-value-shell = シェル
help-value-source = ソース
help-value-standard = 規格
help-value-target = 出力先
help-any-help = ヘルプを表示する（-h はよく使うオプション、--help はすべて）
help-any-version = バージョンを表示する
help-any-lang = 言語：en、zh、ja [既定値：システムの言語]
help-help = サブコマンドのヘルプを表示する
help-curling = Curling 2.0（POJ 3009）：石をゴールまで滑らせる最少の投げる回数を求めます。
    サブコマンドを省くと `curling solve` になります。
help-curling-examples =
    例:
      curling judge main.cpp               解答の誤りを調べる
      curling < contest.in                 コンテストの形式で答える
      curling --max-throws none big.in     回数の上限なしで最短を求める
      curling show contest.in --board 2    手順を1投ずつ描く
      curling generate --difficulty hard   パズルを作る

    終了ステータス：0 完了、1 調べた対象に誤りあり、2 入力か使い方の誤り、3 打ち切り。

help-solve = 各盤面の最少の投げる回数を1行ずつ出力する
help-solve-files = 盤面のファイルかリンク（`-` または省略で標準入力）
help-solve-route = 最短の手順を U、D、L、R で付ける
help-solve-count = 最短の手順の数を付ける
help-solve-rate = 難易度とスコアを付ける
help-solve-json = 1行に1つの JSON オブジェクトを出力する
help-solve-max-throws = N 回を超えたら -1（`none` で上限なし） [既定値：10]
help-solve-timeout = この時間で盤面の探索を打ち切り、終了ステータスを 3 にする
help-solve-max-memory = スレッドごとの探索表の上限。達した後も遅くなるだけで探索は続く [既定値：512]
help-solve-threads = 使うスレッド数。答えは入力の順のまま [既定値：コア数]
help-solve-examples =
    例:
      curling solve contest.in                              4
      curling solve --route --count contest.in              4 DLUR 1
      curling solve --max-throws none --timeout 5 deep.in   57 または unknown

help-show = 盤面と手順を1投ずつ、または SVG 画像で描く
help-show-file = 盤面のファイルかリンク（`-` は標準入力）
help-show-board = ファイルの何番目の盤面を描くか [既定値：1]
help-show-route = 代わりにこの手順（U、D、L、R）を再現する。失敗なら終了ステータス 1
help-show-no-route = 盤面だけを描き、答えは示さない
help-show-rate = { help-solve-rate }
help-show-svg = この SVG ファイルに描く（`-` または省略で標準出力）
help-show-animate = SVG 画像で手順を繰り返し再生する
help-show-force = 未変更の以前の出力でないファイルも上書きする
help-show-max-throws = { help-solve-max-throws }
help-show-timeout = { help-solve-timeout }
help-show-max-memory = { help-solve-max-memory }
help-show-examples =
    例:
      curling show contest.in --board 2 --route DLUR       自分の手順を確かめる
      curling show puzzle.txt --svg route.svg --animate    手順を再生する画像
      curling show puzzle.txt --svg board.svg --no-route   解答のない盤面

help-generate = ランダムな盤面や、指定した難易度のパズルを作る
help-generate-size = 幅と高さ（256x256 まで）
help-generate-boards = 作る盤面の数 [既定値：1、または難易度ごとに1つ]
help-generate-seed = 同じシードからは同じ盤面ができる [既定値：ランダムに選んで表示]
help-generate-format = コンテストの形式、`.#SG` の行、またはページ用のリンク
help-generate-density = ランダムな盤面の各マスがブロックになる確率
help-generate-throws = 最短がちょうど N 手のパズルを作る
help-generate-difficulty = この難易度のパズルを作る。コンマで複数並べると易しい順になる
help-generate-longest = そのサイズで最短手数が最も長い盤面を探す
help-generate-unique = 最短の手順が1通りだけのものにする
help-generate-minimal = 最短手数（と一意性）を変えないブロックをすべて取り除く
help-generate-effort = 盤面ごとに調べる局面数（百万単位） [既定値：60、--longest では 300、--difficulty では 12 以上]
help-generate-examples =
    例:
      curling generate --boards 100 --seed 1 > random.in   コンテスト用の入力
      curling generate --size 8x8 --throws 25 --unique     解が1通りの長いパズル
      curling generate --difficulty easy,medium,hard --boards 12 --format link

help-judge = 自分の解答をテストして誤りを調べる。クラスの採点もできる
help-judge-sources = ソースファイル（.c、.cpp、.rs、.py、.java、.js、.go）。複数のプログラム、フォルダー、zip はクラスとして扱う
help-judge-command = 代わりに実行するコマンド（自分の権限で動く）
help-judge-time-limit = 1回の実行の CPU 時間 [既定値：2、Java は 4、インタープリター言語は 15]
help-judge-memory-limit = 1回の実行のメモリー [既定値：2048、または空きの半分]
help-judge-std = この規格（c++98、c99 など）だけでビルドする
help-judge-no-repair = プログラムを直す修正を探さない
help-judge-seed = ランダムな盤面を決めるシード
help-judge-max-throws = 問題の変種：N 回まで投げられる [既定値：10]
help-judge-max-size = 問題の変種：盤面の最大の幅と高さ [既定値：20x20]
help-judge-save = 失敗した入力をこのファイルに書き出す
help-judge-force = { help-show-force }
help-judge-json = 代わりにプログラムまたは学生ごとの JSON オブジェクトを出力する
help-judge-csv = 成績を表計算用のファイルに書き出す
help-judge-reports = 学生ごとのレポートをこのフォルダーに書き出す
help-judge-depth = 学生がいる階層：1 はフォルダー直下の各項目、2 はサブフォルダー内の各項目、0 は学生1人
help-judge-repair = 修正も探す（かなり時間がかかる）
help-judge-jobs = 同時にテストするプログラムの数 [既定値：プロセッサー数]
help-judge-no-sandbox = 隔離せず、自分の権限でプログラムを実行する
help-judge-examples =
    例:
      curling judge main.cpp           テストして誤りのある行を示す
      curling judge -- ruby solve.rb   標準入力を読む任意のコマンド
      curling judge homework/ --csv marks.csv --reports feedback/

    終了ステータス：0 すべて正解、1 不正解、2 実行できなかった。

help-validate = ファイルがコンテストの形式と制限に従っているか調べる
help-validate-files = 調べるファイル（`-` は標準入力）
help-validate-fix = すべてのファイルの盤面を、整った1つのファイルにして出力する
help-validate-format = { help-generate-format }
help-validate-output = 結果をここに書き出す。`>` と違い、入力ファイルを空にしない
help-validate-force = --output で空でないファイルも上書きする
help-validate-summary = ファイルが網羅している範囲と、見逃す誤りを示す
help-validate-max-throws = { help-judge-max-throws }
help-validate-max-size = { help-judge-max-size }
help-validate-examples =
    例:
      curling validate data/*.in
      curling validate --fix pasted.txt -o clean.in
      curling validate --fix --format link puzzles.txt

    終了ステータス：0 適合、1 不適合、2 ファイルを読めなかった。

help-package = Kattis、DOMjudge、Hydro、HUSTOJ、QDUOJ、oj 用の問題パッケージを作る
help-package-target = フォルダー、または .zip か .xml で終わるファイル
help-package-format = 書き出す形式 [既定値：kattis、.xml なら fps]
help-package-seed = 非公開のテストを決めるシード [既定値：推測できないものを選んで表示]
help-package-max-throws = { help-judge-max-throws }
help-package-max-size = { help-judge-max-size }
help-package-author = 出題者
help-package-rights-owner = パッケージの権利者 [既定値：出題者]
help-package-license = 他の人が使うときの条件
help-package-force = { help-show-force }
help-package-examples =
    例:
      curling package week3 --max-throws 12   Kattis 用のフォルダー
      curling package week3.zip               DOMjudge、Hydro 用
      curling package week3.xml --lang zh     HUSTOJ、QDUOJ、Hydro 用
      curling package test --format flat      テストのみ（`oj test` 用）

    --lang を指定しなければ、問題文は英語になります。

help-completions = シェルの補完スクリプトを出力する
help-completions-shell = スクリプトを使うシェル
help-completions-examples =
    例:
      source <(curling completions bash)
help-man = man ページを出力する
help-man-dir = 代わりに、このページと各サブコマンドのページをフォルダーに書き出す
help-man-force = { help-show-force }
help-man-examples =
    例:
      curling man | man -l -
      curling man --dir ~/.local/share/man/man1
