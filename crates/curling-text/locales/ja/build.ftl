## Building a source file.

build-compiling = コンパイル中

## Why there is no verdict.

build-broken-tool = { $tool } は空のプログラムでも動きません。ソースの誤りではありません。出力：{ $words }
build-silent-tool = { $tool } は空のプログラムでも動きません。ソースの誤りではありません。インストールし直してください。
build-missing-tool = このファイルには { $tools } が必要ですが、PATH に見つかりません。 { $tool ->
    [javac] adoptium.net などから JDK をインストールしてください。
    [java] adoptium.net などから JDK をインストールしてください。
    [py] python.org からインストールしてください。
    [python3] python.org からインストールしてください。
    [python2] python.org からインストールしてください。
    [node] nodejs.org からインストールしてください。
    [go] go.dev からインストールしてください。
    [rustc] rustup.rs からインストールしてください。
   *[other] { $system ->
        [windows] MSYS2（msys2.org）、Red Panda C++、または MinGW 付きの Code::Blocks をインストールしてください。
        [macos] xcode-select --install を実行してください。
       *[other] インストールしてください。例: sudo apt install build-essential
    }
}
build-denied-tool = 空のプログラムでも、{ $tool } はファイルへのアクセスを拒否されました。サンドボックスから見えないファイルが必要なら --no-sandbox を付けてください。出力: { $words }
build-needs-java25 = このプログラムには Java 25 以降が必要ですが、見つかった JDK はそれより古いものです。新しい JDK を入れるか、クラスの中の `public static void main(String[] args)` から始めてください。
build-unsafe-copy = 変更したコピーは実行しませんでした。ここにはサンドボックスがなく、コピーがあなたのファイルに触れないことを保証できません（{ $what }）。
build-store-stub = { $tool } は Microsoft Store へのリンクにすぎません。ストアか python.org から Python をインストールしてください。
build-needs-python2 = このプログラムは Python 2 で書かれています（{ $line } 行目）が、動く Python 2 が見つかりません。インストールするか、print(x)、input()、range() を使って Python 3 に書き換えてください。
build-unknown-standard = 「{ $standard }」は規格の名前ではありません。c++98、c++17、gnu++11、c99、java8、python2、rust2018 のように指定してください
build-unsupported-standard = { $tool } は --std で指定された規格に対応していません

## What was needed.

build-other-standard = --std { $standard } は別の言語の規格なので、使いませんでした。
build-python2 = { $line } 行目から判断して、Python 2 として扱いました。提出するときは Python 2 を選んでください。
build-as-cpp = 拡張子は C ですが、C++ としてしかコンパイルできません。拡張子を .cpp にして、C++ で提出してください。
build-standard = { $standard } としてコンパイルしました。提出するときもこの規格を選んでください。最初のエラー：{ $words }
build-standard-name = 新しい規格には `std::{ $name }` があるため、{ $standard } としてコンパイルしました。`{ $name }` の名前を変えないと、新しいコンパイラのジャッジではコンパイルエラーになります。
build-encoding = ファイルの文字コードは { $name } のようなので、変換してからコンパイルしました。ジャッジが受け付けないことがあるので、UTF-8 で保存してください。
build-byte-order-mark = ファイルの先頭に javac が受け付けない BOM があるので、除いてコンパイルしました。BOM なしの UTF-8 で保存してください。
build-visual-header = `{ $name }` は Visual C++ のプロジェクトのファイルなので、代わりのものを使いました。g++ のジャッジではコンパイルエラーになります。この #include を消してください。
build-stand-in = ヘッダ `{ $name }` は Windows か古いコンパイラにしかないので、代わりのものを使いました。Linux の g++ を使うジャッジではコンパイルエラーになります。
build-include = `{ $name }` をヘッダなしで使っています（通るコンパイラもあります）。ここでは補いました。ジャッジでコンパイルエラーになることがあるので、#include <{ $header }> を加えてください。
build-visual-name = `{ $name }` は Visual C++ 独自のものなので、代わりのものを使いました。g++ のジャッジではコンパイルエラーになります。
build-renamed = このコンパイラのライブラリにも `{ $name }` があるので、コピーの中で名前を変えました。g++ のジャッジでコンパイルエラーになることがあるので、名前を変えてください。
build-loop-scope = `{ $name }` を、宣言した `for` 文の後でも使っています。Visual C++ 6 などでしか通らない書き方で、ここではそれに合わせてコンパイルしました。g++ のジャッジではコンパイルエラーになるので、ループごとに宣言してください。
build-void-main = `void main` を `int main` としてコンパイルしました。ジャッジでコンパイルエラーや実行時エラーになることがあるので、書き換えてください。
build-long-format = `%I64d` は Windows でしか使えないので、`%lld` としてコンパイルしました。Linux のジャッジには `%lld` と書いてください。

## Lines that may fail on another judge.

build-console = `{ $call }` は Windows のコンソール用なので、ここでは実行しませんでした。ジャッジでは文字を出力したり、キー入力を待ったり、禁止されていたりするので、提出前に消してください。
build-comment-backslash = このコメントはバックスラッシュで終わっているため、{ $next } 行目もコメントになります。バックスラッシュを消してください。
build-comment-byte = { $encoding } では「{ $character }」の最後のバイトがバックスラッシュと同じなので、g++ は { $next } 行目もコメントとみなします。UTF-8 で保存するか、コメントの次に空行を入れてください。

## Compile errors.

build-error = コンパイラのメッセージ：{ $words }
build-error-semicolon = この行の終わりに `;` が抜けているようです。コンパイラのメッセージ：{ $words }
build-false-space = ソースに全角スペースやノーブレークスペースなどがあります。ウェブページから貼り付けたコードによくあります。全部で { $count } 個で、最初のもの（{ $code }）は { $line } 行目の { $column } 文字目です。半角スペースに置き換えてください。
build-false-sign = { $column } 文字目の `{ $character }`（{ $code }）は全角などの文字で、`{ $meant }` ではありません。日本語入力を切って打ち直してください。このような文字はコード中に { $count } 個あります。
build-prose = コードはこの行から始まります。{ $line } 行目より前はコードではありません。削除するか、コメントにしてください。
build-then-compiles = これを直せばコンパイルできます。
build-errors-left = コンパイラのメッセージは、これを直した後に残るものです。
build-not-converted = ファイルの文字コードは { $name } です。--std を指定すると変換しないので、UTF-8 で保存してください。
build-no-main = `public static void main(String[] args)` を持つクラスがありません。
build-stopped = 時間かメモリを使いすぎたため、コンパイラを止めました。
