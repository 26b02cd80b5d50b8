class-no-sandbox = 何も実行していません。他人のコードを動かすにはサンドボックスが必要ですが、使えません（{ $reason }）。自分の権限のまま（ファイルも見える状態で）実行するには --no-sandbox を付けてください。
class-save = --save は1つのプログラム用です。クラスの採点では --reports フォルダー を使うか、--json で失敗した入力を取り出してください。
class-empty = 判定するソースファイルがありません。拡張子は .c、.cpp、.rs、.py、.java、.js、.go のいずれかです
class-skipped-file = { $path } はソースファイルではないため、判定しません
class-skipped-folder = { $path } にはソースファイルがありません
class-skipped-unreadable = { $path } は読み込めないため、判定しません
class-skipped-archive = { $path } は圧縮ファイルです。判定するには展開してください
class-skipped-link = { $path } はシンボリックリンクのため、たどりません

class-program = プログラム
class-verdict = 判定
class-tests = テスト
class-mistake = 誤りの種類
class-line = 行
class-time = 時間
class-memory = メモリ
class-tests-passed = 合格したテスト数
class-tests-total = テスト総数
class-seconds = 時間（秒）
class-mib = メモリ（MiB）
class-remark = 備考

class-progress = 判定済み { $done }/{ $count }
class-total = { $count } 個のプログラムのうち { $accepted } 個が正解です。
class-commonest = よくある誤り
class-not-judged = { $name } は判定できませんでした：{ $reason }
class-none-judged = どのプログラムも判定できませんでした
