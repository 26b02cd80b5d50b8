validate-waiting = 盤面の入力を待っています。`幅 高さ` と各行（0 氷、1 ブロック、2 スタート、3 ゴール）、
    または `.#SG` の行と空行を入力してください。`0 0` で終わります。`curling --help` も参照。
validate-cannot-open = { $name } を開けません: { $cause }
validate-cannot-read = { $name } を読み込めません: { $cause }

validate-valid = 正しい形式です（盤面{ $boards }個）
validate-too-large = コンテストのファイルとしては大きすぎるため、最後までは読んでいません
validate-try-fix = これはリンクです。`curling validate --fix` で、中の盤面をコンテストのファイルに書き出せます
validate-left-out = { $line }行目は省きました: { $text }
validate-beyond-limits = 形式は整いましたが、盤面がコンテストの制限を超えています

validate-total = { $files }個のファイルに盤面{ $boards }個（重複を除くと{ $distinct }個）
validate-sizes = サイズ（長いほうの辺）
validate-band = { $from }～{ $to }
validate-shapes = 形
validate-wide = 横長
validate-square = 正方形
validate-tall = 縦長
validate-answers = 答え
validate-limits = 制限に達しているか
validate-reached = はい
validate-not-reached = いいえ
validate-width = 幅{ $width }
validate-height = 高さ{ $height }
validate-full-file = 1つのファイルに盤面{ $boards }個
validate-route-of = 最短手順が{ $throws }手
validate-all-caught = 既知の間違いはすべて検出できます。
validate-not-caught = 少なくとも1つの書き方で検出できない既知の間違い
