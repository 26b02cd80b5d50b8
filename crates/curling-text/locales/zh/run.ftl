run-test = 测试 { $number }/{ $count }：{ $name }
run-shrinking = 正在缩小测试 { $number }：{ $name }
run-diagnosing = 正在查找错误
