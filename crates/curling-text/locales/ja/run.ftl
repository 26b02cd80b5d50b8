run-test = テスト { $number }/{ $count }：{ $name }
run-shrinking = テスト { $number } を縮小中：{ $name }
run-diagnosing = 間違いを調べています
