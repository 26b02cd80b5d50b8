## Building a source file.

build-compiling = compiling

## Why there is no verdict.

build-broken-tool = { $tool } does not work, even on an empty program, so this is no fault of the source. It said: { $words }
build-silent-tool = { $tool } does not work, even on an empty program, so this is no fault of the source. Install it again.
build-missing-tool = { $tools } is needed for this file, but was not found on the PATH. { $tool ->
    [javac] Install a JDK, as from adoptium.net.
    [java] Install a JDK, as from adoptium.net.
    [py] Install it from python.org.
    [python3] Install it from python.org.
    [python2] Install it from python.org.
    [node] Install it from nodejs.org.
    [go] Install it from go.dev.
    [rustc] Install it from rustup.rs.
   *[other] { $system ->
        [windows] Install MSYS2 (msys2.org), Red Panda C++ or Code::Blocks with MinGW.
        [macos] Run: xcode-select --install
       *[other] Install it, as with: sudo apt install build-essential
    }
}
build-denied-tool = { $tool } was refused a file, even on an empty program. If it needs files that the sandbox hides, add --no-sandbox. It said: { $words }
build-needs-java25 = this program needs Java 25 or later, and the JDK that was found is older. Install a newer one, or begin the program in a class, with `public static void main(String[] args)`.
build-unsafe-copy = No changed copy of the program was run: there is no sandbox here, and without one a copy could not be kept from your files ({ $what }).
build-store-stub = { $tool } is only a link to the Microsoft Store. Install Python from there or from python.org.
build-needs-python2 = this program is written in Python 2 (see line { $line }), and no working Python 2 was found. Install it, or change the program to Python 3: print(x), input() and range().
build-unknown-standard = "{ $standard }" is not a standard: expected one such as c++98, c++17, gnu++11, c99, java8, python2 or rust2018
build-unsupported-standard = { $tool } does not know the standard that --std asks for

## What was needed.

build-other-standard = --std { $standard } is for another language, so it was not used.
build-python2 = The program was taken as Python 2, because of line { $line }. Choose Python 2 when you submit it.
build-as-cpp = The file is named as C, but builds only as C++. Name it .cpp, and submit it as C++.
build-standard = The program was built as { $standard }, so choose that when you submit it. At first the compiler said: { $words }
build-standard-name = The program was built as { $standard }, because later standards have their own `std::{ $name }`. Rename your `{ $name }`, or a judge with a newer compiler will refuse it.
build-encoding = The file seems to be saved as { $name }, and was converted for the compiler. Save it as UTF-8, or a judge may refuse it.
build-byte-order-mark = The file begins with a byte order mark, which javac refuses, so that was left out. Save it as UTF-8 without BOM.
build-visual-header = `{ $name }` belongs to a Visual C++ project, so a stand-in was supplied. A judge that uses g++ will refuse it: remove that #include.
build-stand-in = Only Windows or an old compiler has the header `{ $name }`, so a stand-in was supplied. A judge that uses g++ on Linux will refuse it.
build-include = `{ $name }` is used without its header, as some compilers allow, so that was supplied. Add #include <{ $header }>, or a judge may refuse the program.
build-visual-name = `{ $name }` comes from Visual C++, so a stand-in was supplied. A judge that uses g++ will refuse it.
build-renamed = This compiler's library also has a `{ $name }`, so yours was renamed in a copy. Rename it, or a judge that uses g++ may refuse the program.
build-loop-scope = `{ $name }` is used after the `for` loop that declares it, as only Visual C++ 6 and the like allow. It was built in their way. Declare it in each loop, or a judge that uses g++ will refuse the program.
build-void-main = `void main` was built as `int main`. Change it, or a judge may refuse the program or report a runtime error.
build-long-format = `%I64d` works only on Windows, so it was built as `%lld`. Write that for a judge on Linux.

## Lines that may fail on another judge.

build-console = `{ $call }` is for a Windows console, and was left out here. Remove it before you submit: on a judge it may print text, wait for a key, or be forbidden.
build-comment-backslash = This comment ends in a backslash, which makes line { $next } part of the comment. Remove the backslash.
build-comment-byte = In { $encoding }, the last byte of "{ $character }" is a backslash, so g++ takes line { $next } for part of this comment. Save the file as UTF-8, or leave an empty line after the comment.

## Compile errors.

build-error = The compiler says: { $words }
build-error-semicolon = A `;` seems to be missing at the end of this line. The compiler says: { $words }
build-false-space = The source holds non-breaking spaces or the like, as code pasted from a web page often does: { $count } in all, the first ({ $code }) at line { $line }, column { $column }. Replace them with ordinary spaces.
build-false-sign = `{ $character }` ({ $code }) in column { $column } is a full-width or typographic character, not `{ $meant }`. Type it again with the input method off. The code has { $count } of these in all.
build-prose = The code starts on this line. What stands before line { $line } is not code: delete it, or make it a comment.
build-then-compiles = With that mended, it compiles.
build-errors-left = The compiler's messages are those left after that is mended.
build-not-converted = The file is saved as { $name }, and with --std it is not converted. Save it as UTF-8.
build-no-main = No class has a `public static void main(String[] args)`.
build-stopped = The compiler was stopped: it took too much time or memory.
