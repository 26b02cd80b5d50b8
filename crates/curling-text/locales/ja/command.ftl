command-error = エラー
command-warning = 警告
