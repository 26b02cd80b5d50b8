//! Time and memory: what is limited, and what is reported.

use super::{LINES, Program, assert_says, boards_of, dfs_with};
#[cfg(unix)]
use super::{objects, script};

/// Fills this many MiB, once.
fn taking(mib: usize) -> Program {
    dfs_with(&format!(
        "static char *volatile p; if (!p) {{ p = malloc({mib} << 20); memset(p, 1, {mib} << 20); }}"
    ))
}

#[test]
#[ignore = "needs gcc"]
fn an_endless_loop_is_a_time_out_with_its_partial_output() {
    let program = dfs_with("puts(\"here\"); fflush(stdout); for (volatile int spin = 1; spin;) {}");
    let limit = if cfg!(windows) { 2.0 } else { 0.2 };
    let report = program.json(&["--no-repair", "--time-limit", &limit.to_string()]);
    assert_eq!([&report["verdict"], &report["actual"]], ["time-limit", "here\n"]);
    assert_eq!(boards_of(&report).len(), 1);
    assert!(report["cpu_seconds"].as_f64().unwrap() >= limit, "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn peak_memory_is_reported_and_can_be_limited() {
    let program = taking(100);
    let report = program.json(&["--no-repair", "--memory-limit", "200", "--time-limit", "30"]);
    assert_eq!(report["verdict"], "accepted");
    assert!((100.0..150.0).contains(&report["peak_memory_mib"].as_f64().unwrap()), "{report}");

    let run = program.judge(&["--no-repair", "--memory-limit", "64", "--time-limit", "30"]);
    assert_says(&run, &["CRASH", "Used more than 64 MiB of memory"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc"]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    assert_eq!(taking(1).json(&["--no-repair", "--memory-limit", "6"])["verdict"], "accepted");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_program_that_eats_memory_is_stopped() {
    // It ends by itself at 4 GiB, so that a broken guard fails the test and not the machine.
    let eats = "for (int i = 0; i < 256; i++) { void *volatile p = malloc(1 << 24); memset(p, 1, 1 << 24); }
                return 0;";
    let run = dfs_with(eats).judge(&["--no-repair", "--time-limit", "60"]);
    assert_says(&run, &["CRASH", "MiB of memory"]);
}

#[test]
#[cfg(unix)]
fn waiting_is_not_cpu_time() {
    let folder = tempfile::TempDir::new().unwrap();
    let log = folder.path().join("runs");
    // The first run lasts longer than the limit. Were that a time-out, it would be tried again.
    let waits = r#"[ -e "$1" ] || sleep 1.2; echo >> "$1"; exec "$0""#;
    let report = &objects(&script(waits, &log, &["--json", "--time-limit", "1"]))[0];
    assert_eq!(report["verdict"], "accepted");
    assert!(report["cpu_seconds"].as_f64().unwrap() < 1.0);
    let runs = std::fs::read_to_string(log).unwrap().lines().count();
    assert_eq!(runs, curling_judge::suite(1).len());
}

#[test]
#[cfg(unix)]
fn a_program_that_only_sleeps_is_stopped_by_the_clock() {
    let run = script("sleep 600", "".as_ref(), &["--time-limit", "0.1"]);
    assert_says(&run, &["TIME LIMIT", "Slept or waited"]);
}

#[test]
#[cfg(unix)]
fn the_time_of_a_child_process_counts() {
    let run = script("(while :; do :; done) & wait", "".as_ref(), &["--time-limit", "0.1"]);
    assert_says(&run, &["TIME LIMIT", "Took more than 0.1 s"]);
}

#[test]
#[cfg(unix)]
fn one_slow_run_is_retried() {
    let folder = tempfile::TempDir::new().unwrap();
    let slow_once = r#"if [ ! -e "$1" ]; then : > "$1"; while :; do :; done; fi; exec "$0""#;
    let run = script(slow_once, &folder.path().join("ran"), &["--time-limit", "0.5"]);
    assert_eq!(run.code, 0, "{run:?}");
}

/// Right, and uses 20 MiB of a local array of 200.
fn with_large_array() -> Program {
    let fills =
        "volatile char large[200 << 20]; for (int i = 0; i < 20 << 20; i += 999) large[i] = 1;";
    Program::new(super::DFS, &[("int main(void) {", &format!("int main(void) {{ {fills}"))])
}

#[test]
#[ignore = "needs gcc"]
fn the_stack_is_large_and_counts_as_memory() {
    let program = with_large_array();
    assert_eq!(program.json(&["--no-repair"])["verdict"], "accepted");
    assert_says(&program.judge(&["--no-repair", "--memory-limit", "16"]), &["more than 16 MiB"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc"]
fn the_stack_does_not_depend_on_the_callers_shell() {
    assert_accepted_with_a_small_stack(&with_large_array());
}

#[test]
#[ignore = "needs Python"]
fn python_may_recurse_deeply_where_its_own_stack_is_small() {
    // A cached function recurses through C, in every version.
    let deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n\
                deep = functools.lru_cache(None)(lambda n: n and deep(n - 1))\ndeep(3000)\n";
    assert_accepted_with_a_small_stack(&Program::new(("a.py", &[deep, LINES.1].concat()), &[]));
}

/// On Unix, a shell lowers the hard limit, so the first thread's stack is as small as on Windows.
fn assert_accepted_with_a_small_stack(program: &Program) {
    if cfg!(windows) {
        return assert_eq!(program.json(&[])["verdict"], "accepted");
    }
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -s 1024; exec "$0" judge "$1""#, env!("CARGO_BIN_EXE_curling")]);
    let output = shell.arg(&program.path).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK and Node"]
fn java_and_node_may_recurse_deeply() {
    let in_java = "static long deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
                   static { deep(3000000); } public static void main";
    let in_node =
        format!("(function deep(n) {{ if (n) deep(n - 1); }})(500000);\n{}", super::LAYERS.1);
    let java = Program::new(super::JAVA, &[("public static void main", in_java)]);
    for program in [java, Program::new(("a.js", &in_node), &[])] {
        assert_eq!(program.json(&["--no-repair", "--time-limit", "60"])["verdict"], "accepted");
    }
}
