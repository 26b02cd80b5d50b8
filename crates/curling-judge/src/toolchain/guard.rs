//! Keeping a changed copy from the user's files where there is no sandbox.
//!
//! An edit can switch on a branch that the author's program never takes, such as one that deletes a
//! file. So a copy may use only the parts of its library that are listed as harmless. This guards
//! against accidents, not attacks: the program itself has already run with the user's rights.

use std::{collections::BTreeSet, fs, path::Path};

use cafebabe::constant_pool::ConstantPoolItem;
use curling_text::Message;

use super::{compiler::Compiler, tools};
use crate::{Error, diagnosis::Run, source::text::lists};

/// The names in the C library that touch only memory and the streams that are already open.
const HARMLESS_IN_C: &str = "\
    stdin stdout stderr iob errno scanf fscanf sscanf vfscanf vsscanf printf fprintf sprintf snprintf \
    vprintf vfprintf vsprintf vsnprintf getchar getc fgetc gets fgets ungetc getline putchar putc fputc \
    puts fputs perror fread fwrite fflush fclose feof ferror clearerr fileno fseek rewind setbuf setvbuf \
    IO_getc IO_putc filbuf flsbuf read write close pipe dup dup2 setmode isatty malloc calloc realloc \
    free memset memcpy memmove memcmp memchr bzero bcmp memset_pattern16 strlen strcpy strncpy strcat \
    strcmp strncmp strchr strstr strtok strdup strtol strtoll strtoul strtod atoi atol atoll isdigit \
    isspace isalpha isalnum toupper tolower abs labs llabs fabs sqrt pow floor ceil round log log2 \
    log10 exp acos atan fmin fmax qsort bsearch rand srand time clock getenv setlocale exit Exit \
    abort atexit assert wassert signal setjmp setjmp3 setjmpex longjmp sigsetjmp siglongjmp \
    GLOBAL_OFFSET_TABLE_ tlv_bootstrap tlv_atexit tls_index";
/// The library's inner names and those of C++ are harmless, unless they hold one of these.
const FILES_IN_CPP: [&str; 5] = ["open", "filebuf", "fstream", "basic_file", "filesystem"];

/// `what` is a name from the program, or that of its language.
pub fn refusal(what: &str) -> Error {
    Error::UnsafeCopy(Message::new("build-unsafe-copy").with("what", what))
}

/// Compiles and links, with stand-ins for all that is not harmless.
pub fn compile_c(compiler: &Compiler, output: &str) -> Result<Run, Error> {
    let Compiler { runner, tool, folder, units, .. } = compiler;
    compiler.write("guarded/fstream", include_str!("include/fstream.hpp"))?;
    let compiled = compiler.run("-Iguarded -c", units, "")?;
    if !compiled.succeeded() {
        return Ok(compiled);
    }
    let objects = folder.read_dir()?.flatten().map(|entry| entry.file_name());
    let objects = Vec::from_iter(objects.filter(|name| name.as_encoded_bytes().ends_with(b".o")));
    let nm = which::which(tool.compiler.with_file_name("nm")).or_else(|_| which::which("nm"));
    let mut command = tools::command(&nm.map_err(|_| refusal("nm"))?, folder);
    let listed = runner.run_compiler(command.args(["-A", "-P", "-g"]).args(&objects))?;
    if !listed.succeeded() || !listed.stdout.contains("main") {
        return Err(refusal("nm"));
    }
    compiler.write("curling.guard.c", stand_ins(&listed.stdout))?;
    let linked = compiler.run("curling.guard.c -x none", &objects, &format!("-lm {output}"))?;
    Ok(Run { stderr: compiled.stderr + &linked.stderr, ..linked })
}

/// Each line of `symbols` is `FILE: NAME KIND`. The files that the judge added are trusted.
fn stand_ins(symbols: &str) -> String {
    let (mut used, mut defined) = (BTreeSet::new(), BTreeSet::new());
    for line in symbols.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [file, _, "U" | "w" | "v", ..] if file.starts_with("curling.") => {}
            [_, symbol, "U" | "w" | "v", ..] => _ = used.insert(symbol),
            [_, symbol, ..] => _ = defined.insert(symbol),
            _ => {}
        }
    }
    // macOS and 32-bit Windows put an underscore before every name.
    let prefix = if cfg!(target_os = "macos") || defined.contains("_main") { "_" } else { "" };
    let mut text = include_str!("include/guard.c").to_owned();
    for (number, symbol) in used.difference(&defined).enumerate() {
        let imported = symbol.strip_prefix("__imp_");
        let name = imported.unwrap_or(symbol);
        let name =
            name.strip_prefix(prefix).unwrap_or(name).split(['@', '$']).next().unwrap_or(name);
        let is_inner = ["__", "_Z", "_Unwind"].iter().any(|start| name.starts_with(start));
        let function = match name.trim_start_matches('_').trim_end_matches("_unlocked") {
            "fopen" | "fopen64" => "fopen",
            "freopen" | "freopen64" => "freopen",
            _ if is_inner && !FILES_IN_CPP.iter().any(|it| name.contains(it)) => continue,
            name if lists(HARMLESS_IN_C, name) => continue,
            _ => "blocked",
        };
        let kind = if imported.is_some() { "IMPORTED_STAND_IN" } else { "STAND_IN" };
        text += &format!("{kind}(curling_{number}, {symbol:?}, curling_{function})\n");
    }
    text
}

/// Refuses the classes in a folder if any may call something that is not harmless.
pub fn check_java(folder: &Path) -> Result<(), Error> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            check_java(&path)?;
            continue;
        }
        let bytes = fs::read(path)?;
        let class = cafebabe::parse_class(&bytes).map_err(|_| refusal("Java"))?;
        // A class could call what it inherits under its own name.
        let parent = class.super_class.iter().map(|parent| format!("{}.", &**parent));
        let calls = class.constantpool_iter().filter_map(|item| match item {
            ConstantPoolItem::MethodRef(it) | ConstantPoolItem::InterfaceMethodRef(it) => {
                let method = it.name_and_type;
                Some(format!("{}.{}{}", it.class_name, method.name, method.descriptor))
            }
            _ => None,
        });
        if let Some(call) = parent.chain(calls).find(|call| !is_harmless_in_java(call)) {
            return Err(refusal(&call.split('(').next().unwrap_or_default().replace('/', ".")));
        }
    }
    Ok(())
}

/// `call` is such as `java/io/File.delete()Z`.
fn is_harmless_in_java(call: &str) -> bool {
    const PACKAGES: &str = "java/lang java/lang/runtime java/io java/math java/text java/time java/util \
                            java/util/function java/util/stream java/util/regex java/util/concurrent \
                            java/util/concurrent/atomic java/nio/charset";
    let (class, method) = call.split_once('.').unwrap_or_default();
    let (package, class) = class.rsplit_once('/').unwrap_or(("", class));
    let is_one_of = |starts: &[&str]| starts.iter().any(|start| method.starts_with(start));
    match class {
        _ if !lists("java javax jdk sun com", package.split('/').next().unwrap_or("")) => true,
        "File" => is_one_of(&["<init>", "exists", "isFile", "canRead"]),
        "FileOutputStream" | "FileWriter" => {
            is_one_of(&["<init>(Ljava/io/FileDescriptor", "write"])
        }
        "PrintStream" | "PrintWriter" | "Formatter" => {
            !is_one_of(&["<init>(Ljava/lang/String", "<init>(Ljava/io/File;"])
        }
        "Runtime" | "System" => !is_one_of(&["exec", "load"]),
        "RandomAccessFile" | "ProcessBuilder" | "ProcessHandle" | "ClassLoader" => false,
        // The compiler itself calls the first two, for lambdas and for joining strings.
        "LambdaMetafactory" | "StringConcatFactory" | "Point" => true,
        _ => lists(PACKAGES, package),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_symbols_are_told_apart() {
        let replaced = |symbols: &str, main: &str| {
            let lines = symbols.split(' ').map(|symbol| format!("a.o: {symbol} U\n"));
            let text = stand_ins(&format!("{}a.o: {main} T 0\n", String::from_iter(lines)));
            let added = text.lines().filter(|line| line.contains("(curling_"));
            Vec::from_iter(added.filter_map(|line| line.split('"').nth(1))).join(" ")
        };
        let win32 = "___main __imp___iob _scanf __ZSt3cin __unlink __imp__DeleteFileA@4";
        assert_eq!(replaced(win32, "_main"), "__imp__DeleteFileA@4 __unlink");
        #[cfg(not(target_os = "macos"))]
        assert_eq!(replaced("__isoc99_scanf puts __open_2 unheard", "main"), "__open_2 unheard");
    }
}
