run-test = テスト { $number }/{ $count }：{ $name }
run-shrinking = テスト { $number } を縮小中：{ $name }
run-diagnosing = 誤りの原因を調べています

run-whole-test = テスト「{ $name }」
run-shrunk-test = テスト「{ $name }」（下の入力まで縮小）
run-failed = { $test }に失敗しました。
run-timed-out = { $test }で { $limit } 秒を超えました。
run-stalled = { $test }で、スリープまたは待機したまま終了しませんでした。
run-out-of-memory = { $test }で { $mib } MiB を超えるメモリを使いました。
run-accepted = { $tests } 個のテストの盤面 { $boards } 個すべてに正解しました。最も遅いテストは { $slowest } 秒でした（制限は { $limit } 秒）。
run-not-built = プログラムをビルドできなかったため、テストは実行していません。

run-signal = プログラムはシグナル { $signal } で異常終了しました。
run-exit-status = プログラムの終了コードは { $status } でした。ジャッジは 0 以外をすべて実行時エラーとみなします。
run-exception = Windows がエラー { $code } でプログラムを終了させました。
run-access-violation = プログラムはアクセス違反（{ $code }）で異常終了しました。自分のものではないメモリを使っています。
run-stack-overflow = プログラムはスタックオーバーフロー（{ $code }）で異常終了しました。関数呼び出しとローカル変数でスタックを使い切っています。
run-division-by-zero = プログラムはゼロ除算（{ $code }）で異常終了しました。
run-illegal-instruction = プログラムは不正な命令（{ $code }）で異常終了しました。
run-heap-corruption = プログラムはヒープの破損（{ $code }）で異常終了しました。確保したメモリの外に書き込んだか、同じメモリを二度解放しています。
run-failed-check = プログラムはランタイムライブラリの検査によって停止されました（{ $code }）。
run-missing-dll = 必要な DLL が見つからないため（{ $code }）、Windows はプログラムを起動できませんでした。コンパイラの bin フォルダーを PATH に追加するか、-static でリンクしてください。
run-wrong-dll = 必要な DLL のバージョンが合わないため（{ $code }）、Windows はプログラムを起動できませんでした。コンパイラの bin フォルダーを PATH の先頭に置くか、-static でリンクしてください。
run-blocked = プログラムはサンドボックスに止められました。自分のフォルダーの外のファイルやネットワークなどは使えません。信頼できるプログラムなら --no-sandbox を付けてください。
run-with-hint = { $fact }{ $hint }
run-hint-index = 配列の範囲外の添字がないか確認してください。
run-hint-index-or-stack = 配列の範囲外の添字や、終わらない再帰がないか確認してください。
run-hint-stack = 終わらない再帰や、関数の中の巨大な配列がないか確認してください。
run-hint-abort = アサーションの失敗や、捕捉されていない例外がないか確認してください。
run-hint-division = / や % の右辺が 0 になることがないか確認してください。
run-hint-return = 値を返さないまま終わる関数がないか確認してください。

run-sandbox-not-linux = サンドボックスには Linux が必要です
run-sandbox-missing = このシステムでは使えません（{ $reason }）。Landlock が有効な Linux 5.13 以降が必要です
