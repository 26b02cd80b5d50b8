puzzle-link-damaged = リンクが壊れています。一部が欠けているか書き換わっているので、全体をコピーし直してください
puzzle-link-version = リンクが壊れているか、新しいバージョンの curling で作られています
puzzle-link-too-large = 1 つのリンクに入るのは盤面 { $boards } 個、合計 { $squares } マス、{ $length } 文字までです
puzzle-link-inconsistent = このゲームはリンクにできません。盤面が問題集にないか、投げ方を再現できません
