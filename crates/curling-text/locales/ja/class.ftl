class-no-sandbox = 何も実行していません。他人のコードを動かすにはサンドボックスが必要ですが、使えません（{ $reason }）。自分の権限のまま（ファイルも見える状態で）実行するには --no-sandbox を付けてください。
class-save = --save は1つのプログラム用です。クラスの採点では --reports フォルダー を使うか、--json で失敗した入力を取り出してください。
class-empty = 判定するものがありません。拡張子は .c、.cpp、.rs、.py、.java、.js、.go のいずれかです
class-cannot-split = どの階層が学生なのか判断できません。{ $name } には完結したプログラムが { $count } 個あります。1人の学生のものなら --depth 1 を付けてください（最もよいプログラムで採点します）。学生のグループなら --depth 2 を付けてください。
class-passed-over = { $path } は学生の提出物として扱いません

class-no-program = { $count ->
        [0] 隠しファイルとビルド用フォルダーのほかには、何も提出されていません。
       *[other] { $files } にプログラムが見つかりません。C、C++、Java、Python、Rust、Go、JavaScript のいずれかのソースファイルを提出してもらってください。
    }
class-unreadable = { $path } を読み込めませんでした：{ $cause }。
class-archive = { $path } は開いていません。開けるのは zip だけで、入れ子は { $nested } 段までです。展開してから採点し直してください。
class-large-zip = { $path } は開いていません。コードと zip が上限（{ $mib } MiB、{ $files } 個）を超えます。ソースファイルを展開してから採点し直してください。
class-large-source = { $path } は読み込んでいません。ソースファイルは { $mib } MiB までです。
class-link = { $path } はシンボリックリンクのため、たどっていません。
class-chosen = { $count } 個のプログラムのうち、最も成績のよい { $file } で採点しました。ほかに判定したもの：{ $others }。
class-unfinished = この学生の提出物を判定し終える前に、採点が中断されました。

class-student = 学生
class-program = プログラム
class-verdict = 判定
class-tests = テスト
class-boards = 盤面
class-mistake = 誤りの種類
class-line = 行
class-time = 時間
class-memory = メモリ
class-tests-passed = 合格したテスト数
class-tests-total = テスト総数
class-percent = 盤面の正答率（%）
class-seconds = 時間（秒）
class-mib = メモリ（MiB）
class-remark = 備考

class-progress = 判定済み { $done }/{ $count }
class-total = { $count } 人のうち { $accepted } 人が正解です。
class-commonest = よくある誤り
class-incomplete = 採点結果は不完全です。中断した時点で、{ $count } 人のうち { $left } 人が未判定です
class-none-judged = どのプログラムも判定できませんでした
