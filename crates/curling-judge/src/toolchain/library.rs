//! What the libraries of old compilers, and of Visual C++, had that today's lack.

use crate::source::{
    Language,
    text::{lists, words},
};

/// Headers that other headers used to bring in: the name in C, the name in C++, and what a
/// solution takes from it. `<queue>` is not here, since no compiler let its authors forget that.
const HEADERS: [(&str, &str, &str); 17] = [
    ("string.h", "cstring", "memset memcpy memmove memcmp strlen strcpy strcmp strcat strtok"),
    ("stdio.h", "cstdio", "scanf printf puts getchar putchar fgets sscanf sprintf fscanf fprintf"),
    ("stdio.h", "cstdio", "freopen fopen fclose fflush fread FILE EOF stdin stdout stderr"),
    ("stdlib.h", "cstdlib", "abs exit atoi malloc calloc free qsort rand srand system NULL"),
    ("stdlib.h", "cstdlib", "EXIT_SUCCESS EXIT_FAILURE size_t"),
    ("limits.h", "climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX SHRT_MAX CHAR_MAX"),
    ("math.h", "cmath", "sqrt pow fabs floor ceil acos"),
    ("ctype.h", "cctype", "isdigit isspace isalpha"),
    ("time.h", "ctime", "clock clock_t CLOCKS_PER_SEC"),
    ("assert.h", "cassert", "assert"),
    ("stdint.h", "stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("stdbool.h", "", "bool true false"),
    ("", "algorithm", "min max swap sort fill fill_n copy find reverse min_element max_element"),
    ("", "limits", "numeric_limits"),
    ("", "functional", "function greater"),
    ("", "array", "array"),
    ("", "tuple", "tuple tie make_tuple"),
];

/// Names from Visual C++ and Windows, each as a macro in standard C.
const VISUAL_C: [&str; 23] = [
    "scanf_s scanf",
    "fscanf_s fscanf",
    "sscanf_s sscanf",
    "printf_s printf",
    "gets_s(to, ...) fgets(to, sizeof(to), stdin)",
    "fopen_s(to, name, mode) (!(*(to) = fopen(name, mode)))",
    "freopen_s(to, ...) (!(*(to) = freopen(__VA_ARGS__)))",
    "memcpy_s(to, room, from, n) memcpy(to, from, n)",
    "ZeroMemory(to, n) memset(to, 0, n)",
    "errno_t int",
    "__int64 long long",
    "_int64 long long",
    "__int32 int",
    "__int16 short",
    "__int8 char",
    "__forceinline inline",
    "_countof(array) (sizeof(array) / sizeof *(array))",
    "__min(a, b) ((a) < (b) ? (a) : (b))",
    "__max(a, b) ((a) > (b) ? (a) : (b))",
    "min(a, b) ((a) < (b) ? (a) : (b))",
    "max(a, b) ((a) > (b) ? (a) : (b))",
    "Sleep(milliseconds) ((void)0)",
    "GetTickCount() 0ul",
];

const TCHAR: &str = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n\
                     #define TCHAR char\n#define _T(text) text";
const WINDOWS: &str = "#include <stdlib.h>\n#include <string.h>\n#define TRUE 1\n#define FALSE 0\n\
                       #define BOOL int\n#define DWORD unsigned long";

/// Names that the C library of Linux declares, or that today's headers bring in unasked.
const TAKEN: &str = "y0 y1 yn j0 j1 jn gamma index rindex link pipe read write access pause sleep \
                     random select signal time clock map set list stack queue";

/// The headers of C++, by the value of `__cplusplus` from which they exist.
const STANDARD: [(u32, &str); 3] = [
    (
        0,
        "algorithm bitset cassert cctype cfloat climits cmath complex cstdarg cstddef cstdio cstdlib \
         cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
         numeric queue set sstream stack stdexcept string utility valarray vector",
    ),
    (
        201103,
        "array chrono cinttypes cstdint forward_list random tuple type_traits unordered_map unordered_set",
    ),
    (201703, "optional string_view variant"),
];

/// The header that lists every other.
pub const EVERYTHING: &str = "bits/stdc++.h";

pub fn header_of(name: &str, language: Language) -> Option<&'static str> {
    let (c, cpp, _) = HEADERS.iter().find(|(_, _, names)| lists(names, name))?;
    Some(if language == Language::C { *c } else { *cpp }).filter(|header| !header.is_empty())
}

pub fn visual_c_definition(name: &str) -> Option<String> {
    if lists("TCHAR _TCHAR", name) {
        return Some(TCHAR.into());
    }
    let row = VISUAL_C.iter().find(|row| row.split([' ', '(']).next() == Some(name))?;
    let headers = words(row).filter_map(|(_, word)| header_of(word, Language::C));
    Some(format!("{}#define {row}", includes(headers)))
}

/// Whether a global of this name was free for an author who included these headers.
pub fn was_free(name: &str, source: &str) -> bool {
    let is_container = lists("map set list stack queue", name);
    let asked_for = source.contains(&format!("<{name}>")) || source.contains(EVERYTHING);
    lists(TAKEN, name) && !(is_container && asked_for)
}

/// Whether this is the header in which a Visual C++ project gathers its other headers.
pub fn is_precompiled(header: &str) -> bool {
    lists("stdafx.h pch.h", &header.to_ascii_lowercase())
}

pub fn includes<'a>(headers: impl IntoIterator<Item = &'a str>) -> String {
    headers.into_iter().map(|header| format!("#include <{header}>\n")).collect()
}

/// The text of a header that can stand in for a missing one.
pub fn stand_in(header: &str, language: Language) -> Option<String> {
    const C: &str = "stdio stdlib string math ctype limits time assert memory";
    let (_, cpp) = STANDARD[0];
    // Windows takes a name in either case, and with either slash.
    let name = header.to_ascii_lowercase().replace('\\', "/");
    let is_cpp = language == Language::Cpp;
    Some(match name.strip_suffix(".h") {
        _ if name == EVERYTHING && is_cpp => String::from_iter(STANDARD.map(|(since, headers)| {
            format!("#if __cplusplus >= {since}\n{}#endif\n", includes(headers.split(' ')))
        })),
        _ if is_precompiled(&name) => TCHAR.to_owned(),
        Some("tchar") => TCHAR.to_owned(),
        Some("windows") => WINDOWS.to_owned(),
        Some("mem") => "#include <string.h>".to_owned(),
        Some("malloc" | "alloc" | "process") => "#include <stdlib.h>".to_owned(),
        Some("conio" | "io" | "dos" | "direct" | "intrin" | "crtdbg") => String::new(),
        Some("targetver" | "sdkddkver") => String::new(),
        Some(stem) if lists(C, stem) && name != header => includes([&*name]),
        // Before C++98 the library had no namespace.
        Some(stem) if lists(cpp, stem) && is_cpp => {
            format!("#include <{stem}>\nusing namespace std;")
        }
        None if lists(cpp, &name) && name != header => includes([&*name]),
        _ => return None,
    })
}
