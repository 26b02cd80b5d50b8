class-no-sandbox = 没有运行任何程序：运行别人的代码需要沙箱，但{ $reason }。如果仍要以你自己的权限运行（程序能访问你的文件），请加上 --no-sandbox。
class-save = --save 只适用于单个程序。批改全班时请用 --reports 文件夹，或用 --json 得到每个出错的输入。
class-empty = 没有可评测的内容：文件扩展名应为 .c、.cpp、.rs、.py、.java、.js 或 .go
class-cannot-split = 无法分辨哪一层是学生：{ $name } 中有 { $count } 个完整的程序。如果它属于一名学生，请加上 --depth 1，每人按最好的程序计分；如果它是一组学生，请加上 --depth 2。
class-passed-over = { $path } 不作为学生的作业

class-no-program = { $count ->
        [0] 除隐藏文件和构建目录外，没有提交任何内容。
       *[other] 在 { $files } 中没有找到程序，请让学生提交 C、C++、Java、Python、Rust、Go 或 JavaScript 源文件。
    }
class-unreadable = 无法读取 { $path }：{ $cause }。
class-archive = 没有打开 { $path }：只支持 zip，且最多嵌套 { $nested } 层。请解压后重新批改。
class-large-zip = 没有打开 { $path }：代码和 zip 超过了 { $mib } MiB 或 { $files } 个文件的上限。请解压出源文件后重新批改。
class-large-source = 没有读取 { $path }：源文件最大为 { $mib } MiB。
class-link = { $path } 是符号链接，已跳过。
class-chosen = 共有 { $count } 个程序，按成绩最好的 { $file } 计分。另外还评测了：{ $others }。
class-unfinished = 批改被中断，这名学生的作业尚未评测完。

class-student = 学生
class-program = 程序
class-verdict = 结果
class-tests = 测试
class-boards = 棋盘
class-mistake = 错误类型
class-line = 行号
class-time = 时间
class-memory = 内存
class-tests-passed = 通过的测试数
class-tests-total = 测试总数
class-percent = 棋盘正确率（%）
class-seconds = 时间（秒）
class-mib = 内存（MiB）
class-remark = 说明

class-progress = 已评测 { $done }/{ $count }
class-total = { $count } 名学生中有 { $accepted } 名通过。
class-commonest = 最常见的错误
class-incomplete = 成绩不完整：中断时，{ $count } 名学生中还有 { $left } 名没有评测
class-none-judged = 所有程序都未能评测
