command-error = 错误
command-warning = 警告
