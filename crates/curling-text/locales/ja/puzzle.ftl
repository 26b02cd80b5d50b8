puzzle-link-damaged = リンクが壊れています。一部が欠けているか書き換わっているので、全体をコピーし直してください
puzzle-link-version = リンクが壊れているか、新しいバージョンの curling で作られています
puzzle-link-too-large = 1つのリンクに入るのは盤面{ $boards }個、合計{ $squares }マス、{ $length }文字までです
puzzle-link-inconsistent = このゲームはリンクにできません。盤面が問題集にないか、投げ方を再現できません

puzzle-easy = 初級
puzzle-medium = 中級
puzzle-hard = 上級
puzzle-expert = 達人

puzzle-impossible = このサイズの盤面では、最短手数は1以上{ $most }以下です
puzzle-not-found = { $effort }局面を調べましたが、条件に合う盤面は見つかりませんでした
puzzle-cancelled = 探索を中止しました
puzzle-too-small = このサイズの盤面は迷う場面が少なすぎて、「{ $difficulty }」にはなりません

puzzle-bad-size = --size が正しくありません：{ $cause }
puzzle-expected-density = 0 から 1 までの数を指定してください（例：0.25）
puzzle-expected-effort = 局面数を百万単位の正の数で指定してください（例：500、0.5）
puzzle-too-many = このサイズの盤面は、1つのリンクに{ $most }個までです。--boards を減らしてください
puzzle-progress = 盤面 { $number }/{ $wanted }：現在の最長は{ $longest }手、探索量 { $done }/{ $effort }
puzzle-longest = 見つかった最短手数の最大値：{ $throws }手（--effort { $effort }）
puzzle-over-limit = この盤面は最大{ $throws }手かかりますが、コンテストの上限は{ $limit }手です。`--max-throws none` を付けて解かないと、答えは -1 になります。
puzzle-interrupted = 探索を途中で中断しました：{ $wanted }個のうち、それまでに見つかった{ $made }個の盤面を出力しました
puzzle-advice-impossible = 生成できませんでした：{ $cause }。--throws を減らすか、--size を大きくしてください。
puzzle-advice-too-small = 生成できませんでした：{ $cause }。--size を大きくしてください。6x6 以上ならどの難易度も作れます。
puzzle-advice-difficulty = 生成できませんでした：--effort { $effort } では、このサイズの「{ $difficulty }」のパズルが見つかりません。--effort か --size を大きくしてください。6x6 以上ならどの難易度も作れます。
puzzle-advice-too-few = 生成できませんでした：--effort { $effort } では、{ $wanted }個のうち{ $made }個しか見つかりません。--effort を増やすか、--boards を減らしてください。このサイズには異なる盤面がそれほど多くないのかもしれません。
puzzle-advice-too-long = 生成できませんでした：--effort { $effort } では、条件に合う盤面が見つかりません。--effort を増やすか、--throws を減らしてください（{ $longest }手までは見つかりました）。
puzzle-advice-shape = 生成できませんでした：--effort { $effort } では、手順がよく曲がり広く動く盤面が見つかりません。--effort か --size を大きくしてください。
puzzle-advice-no-board = 生成できませんでした：--effort { $effort } では、盤面が見つかりません。--effort か --size を大きくしてください。
puzzle-advice-density = 生成できませんでした：--effort { $effort } では、{ $limit }手以内で解ける条件どおりの盤面が見つかりません。--effort を増やすか、--density を変えてください。
