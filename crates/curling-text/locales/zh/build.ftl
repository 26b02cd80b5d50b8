## Building a source file.

build-compiling = 正在编译

## Why there is no verdict.

build-broken-tool = { $tool } 连空程序也处理不了，所以这不是源代码的问题。它的输出是：{ $words }
build-silent-tool = { $tool } 连空程序也处理不了，所以这不是源代码的问题。请重新安装它。
build-missing-tool = 这个文件需要 { $tools }，但在 PATH 中没有找到。 { $tool ->
    [javac] 请安装 JDK，例如从 adoptium.net 下载。
    [java] 请安装 JDK，例如从 adoptium.net 下载。
    [py] 请从 python.org 下载安装。
    [python3] 请从 python.org 下载安装。
    [python2] 请从 python.org 下载安装。
    [node] 请从 nodejs.org 下载安装。
    [go] 请从 go.dev 下载安装。
    [rustc] 请从 rustup.rs 下载安装。
   *[other] { $system ->
        [windows] 请安装 MSYS2（msys2.org）、小熊猫 C++ 或带 MinGW 的 Code::Blocks。
        [macos] 请运行：xcode-select --install
       *[other] 请安装，例如：sudo apt install build-essential
    }
}
build-denied-tool = 即使是空程序，{ $tool } 也被拒绝访问某个文件。如果它需要沙箱里看不到的文件，请加上 --no-sandbox。它的输出：{ $words }
build-needs-java25 = 这个程序需要 Java 25 或更新的版本，而找到的 JDK 较旧。请安装新版，或者把程序写在类里，从 `public static void main(String[] args)` 开始。
build-unsafe-copy = 没有运行修改过的副本：这里没有沙箱，无法保证副本不碰你的文件（{ $what }）。
build-store-stub = { $tool } 只是一个指向 Microsoft Store 的链接。请从商店或 python.org 安装 Python。
build-needs-python2 = 这个程序是用 Python 2 写的（见第 { $line } 行），但没有找到可用的 Python 2。请安装它，或把程序改成 Python 3：使用 print(x)、input() 和 range()。
build-unknown-standard = “{ $standard }”不是语言标准：应写成 c++98、c++17、gnu++11、c99、java8、python2 或 rust2018 这样的形式
build-unsupported-standard = { $tool } 不支持 --std 指定的标准

## What was needed.

build-other-standard = --std { $standard } 属于另一种语言，因此没有使用。
build-python2 = 根据第 { $line } 行，程序按 Python 2 处理。提交时请选择 Python 2。
build-as-cpp = 文件的扩展名是 C，但只能按 C++ 编译。请改名为 .cpp，并以 C++ 提交。
build-standard = 程序是按 { $standard } 编译的，提交时请选择这个标准。编译器起初报告：{ $words }
build-standard-name = 程序是按 { $standard } 编译的，因为更新的标准里已经有 `std::{ $name }`。请给你的 `{ $name }` 改名，否则在编译器较新的评测系统上会编译错误。
build-encoding = 文件的编码似乎是 { $name }，已转换后再编译。请另存为 UTF-8，否则评测系统可能不接受。
build-byte-order-mark = 文件开头有 javac 不接受的字节顺序标记（BOM），编译时已去掉。请另存为不带 BOM 的 UTF-8。
build-visual-header = `{ $name }` 是 Visual C++ 工程里的文件，这里用了替代品。使用 g++ 的评测系统会报编译错误：请删掉这条 #include。
build-stand-in = 头文件 `{ $name }` 只在 Windows 或旧编译器上才有，这里用了替代品。在 Linux 上使用 g++ 的评测系统会报编译错误。
build-include = 使用 `{ $name }` 却没有包含它的头文件（有些编译器允许这样），这里已补上。请加上 #include <{ $header }>，否则评测系统可能报编译错误。
build-visual-name = `{ $name }` 是 Visual C++ 特有的，这里用了替代品。使用 g++ 的评测系统会报编译错误。
build-renamed = 这个编译器的库里也有 `{ $name }`，所以在副本里给你的那个改了名。请改名，否则使用 g++ 的评测系统可能报编译错误。
build-loop-scope = `{ $name }` 在声明它的 `for` 循环结束后仍被使用，只有 Visual C++ 6 等旧编译器允许这样，这里按它们的方式编译。请在每个循环里各自声明，否则使用 g++ 的评测系统会报编译错误。
build-void-main = `void main` 已按 `int main` 编译。请改过来，否则评测系统可能报编译错误或运行错误。
build-long-format = `%I64d` 只在 Windows 上有效，这里按 `%lld` 编译。提交到 Linux 上的评测系统时请写 `%lld`。

## Lines that may fail on another judge.

build-console = `{ $call }` 是给 Windows 控制台用的，这里没有执行。提交前请删掉：在评测系统上它可能输出文字、等待按键或被禁止。
build-comment-backslash = 这条注释以反斜杠结尾，使第 { $next } 行也成了注释。请删掉反斜杠。
build-comment-byte = 在 { $encoding } 编码中，“{ $character }”的最后一个字节是反斜杠，所以 g++ 把第 { $next } 行也当成了注释。请把文件另存为 UTF-8，或在注释后面空一行。

## Compile errors.

build-error = 编译器报告：{ $words }
build-error-semicolon = 这一行末尾似乎少了 `;`。编译器报告：{ $words }
build-false-space = 源代码里有不换行空格或全角空格之类的字符，从网页粘贴的代码常常如此：共 { $count } 个，第一个（{ $code }）在第 { $line } 行第 { $column } 列。请换成普通空格。
build-false-sign = 第 { $column } 列的 `{ $character }`（{ $code }）是全角或排版用的字符，不是 `{ $meant }`。请切换到英文输入法重新输入。代码里这样的字符共 { $count } 个。
build-prose = 代码从这一行开始。第 { $line } 行之前的内容不是代码：请删除，或改成注释。
build-then-compiles = 改掉这些之后就能通过编译。
build-errors-left = 这里的编译信息是改掉这些之后剩下的错误。
build-not-converted = 文件的编码是 { $name }，指定 --std 时不会转换。请另存为 UTF-8。
build-no-main = 没有任何类含有 `public static void main(String[] args)`。
build-stopped = 编译器占用的时间或内存过多，已被终止。
