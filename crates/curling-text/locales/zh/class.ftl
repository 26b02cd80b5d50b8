class-no-sandbox = 没有运行任何程序：运行别人的代码需要沙箱，但{ $reason }。如果仍要以你自己的权限运行（程序能访问你的文件），请加上 --no-sandbox。
class-save = --save 只适用于单个程序。批改全班时请用 --reports 文件夹，或用 --json 得到每个出错的输入。
class-empty = 没有可评测的源文件：扩展名应为 .c、.cpp、.rs、.py、.java、.js 或 .go
class-skipped-file = { $path } 不是源文件，不予评测
class-skipped-folder = { $path } 中没有源文件
class-skipped-unreadable = 无法读取 { $path }，不予评测
class-skipped-archive = { $path } 是压缩包，请先解压再评测
class-skipped-link = { $path } 是符号链接，已跳过

class-program = 程序
class-verdict = 结果
class-tests = 测试
class-mistake = 错误类型
class-line = 行号
class-time = 时间
class-memory = 内存
class-tests-passed = 通过的测试数
class-tests-total = 测试总数
class-seconds = 时间（秒）
class-mib = 内存（MiB）
class-remark = 说明

class-progress = 已评测 { $done }/{ $count }
class-total = { $count } 个程序中有 { $accepted } 个通过。
class-commonest = 最常见的错误
class-not-judged = { $name } 未能评测：{ $reason }
class-none-judged = 所有程序都未能评测
