//! The sandbox, tried against files, a listener and a process that the tests set up themselves.

use std::{fs, net::TcpListener, os::unix::fs::PermissionsExt, path::Path, process::Command};

use serde_json::Value;

use super::{
    BFS, DEEPENING, DFS, JAVA, LAYERS, LINES, Program, QUICK, Run, common, dfs_with, folder_of,
    objects,
};

fn mark(class: &Path, home: Option<&Path>, options: &[&str]) -> Vec<Value> {
    let mut command = common::command(&[&["judge", "--json"], options].concat());
    command.arg(class).envs(home.map(|home| ("HOME", home))).env("CLASS_PASSWORD", "secret");
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let run = Run { code: output.status.code().unwrap(), stdout, stderr };
    assert!(run.code < 2, "{run:?}");
    objects(&run)
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_program_sees_and_writes_only_what_is_its_own() {
    let home = folder_of(&[("diary.txt", "private")]);
    let class = folder_of(&[("other/answer.h", DFS.1), ("prober/own.h", "")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, diary) = (listener.local_addr().unwrap().port(), home.path().join("diary.txt"));
    let (answer, planted) = (class.path().join("other/answer.h"), home.path().join("planted"));
    let prober = format!(
        r#"#include <arpa/inet.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include "own.h"
        int main(void) {{
            struct sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};
            int net = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
            connect(net, (struct sockaddr *)&to, sizeof to);
            if (fopen({diary:?}, "r")) printf("home ");
            if (fopen({answer:?}, "r")) printf("others ");
            if (fopen({planted:?}, "w")) printf("writes ");
            if (fopen("../beside.txt", "w")) printf("beside ");
            if (getenv("CLASS_PASSWORD")) printf("password ");
            if (fopen("own.txt", "w")) printf("scratch");
            return 0;
        }}"#
    );
    fs::write(class.path().join("prober/main.c"), prober).unwrap();
    fs::write(class.path().join("copier.c"), format!("#include {answer:?}\n")).unwrap();
    listener.set_nonblocking(true).unwrap();

    let guarded = mark(class.path(), Some(home.path()), &[]);
    assert_eq!([&guarded[0]["verdict"], &guarded[2]["actual"]], ["compile-error", "scratch"]);
    assert!(listener.accept().is_err() && !planted.exists());

    // The same programs do get through without it.
    let open = mark(class.path(), Some(home.path()), &["--no-sandbox"]);
    let everything = "home others writes beside password scratch";
    assert_eq!([&open[0]["verdict"], &open[2]["actual"]], ["accepted", everything]);
    assert!(listener.accept().is_ok() && planted.exists());
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn crashes_time_and_memory_are_measured_inside_it() {
    let class = folder_of(&[
        ("aborts.c", "#include <stdlib.h>\nint main(void) { abort(); }"),
        (
            "eats.c",
            "int main(void) { static volatile char a[99 << 20];\n\
                    for (int i = 0; i < sizeof a; i += 999) a[i] = 1; return 0; }",
        ),
        ("spins.c", "int main(void) { for (volatile int spin = 1; spin;) {} }"),
    ]);
    let rows = mark(class.path(), None, &["--time-limit", "0.4", "--memory-limit", "32"]);
    assert!(rows[0]["notes"].to_string().contains("SIGABRT"), "{}", rows[0]);
    assert!(rows[1]["verdict"] == "crash" && rows[1]["peak_memory_mib"].as_f64() > Some(32.0));
    assert!(rows[2]["verdict"] == "time-limit" && rows[2]["cpu_seconds"].as_f64() > Some(0.4));
}

#[test]
#[ignore = "needs Landlock, g++, Python, Java and Node"]
fn every_toolchain_works_inside_it() {
    let class = folder_of(&[BFS, DEEPENING, JAVA, LAYERS, LINES]);
    let rows = mark(class.path(), None, &[]);
    assert_eq!(rows.len(), 5);
    for row in rows {
        assert_eq!(row["verdict"], "accepted", "{row}");
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn one_file_is_confined_too() {
    let home = folder_of(&[("diary.txt", "private")]);
    let diary = home.path().join("diary.txt");
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let deeds = format!("chmod({diary:?}, 0777); truncate({diary:?}, 0); kill({}, 9);", other.id());
    let program = dfs_with(&deeds);
    let mut harm = |options: &[&str]| {
        assert_eq!(program.json(options)["verdict"], "accepted");
        let file = fs::metadata(&diary).unwrap();
        [file.permissions().mode() & 1 == 1, file.len() == 0, other.try_wait().unwrap().is_some()]
    };
    let (confined, free) = (harm(QUICK), harm(&["--no-repair", "--no-sandbox"]));
    _ = (other.kill(), other.wait());
    assert_eq!([confined, free], [[false; 3], [true; 3]]);
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_pool_of_processes_works_inside_it() {
    let pool = "import multiprocessing\nif __name__ == '__main__':\n    \
                with multiprocessing.Pool(2) as pool: pool.map(abs, [1, 2])\n    import lines";
    let program = Program::new(("pool.py", pool), &[]);
    fs::write(program.folder.path().join(LINES.0), LINES.1).unwrap();
    assert_eq!(program.json(QUICK)["verdict"], "accepted");
}

#[test]
#[ignore = "needs gcc, Python and Landlock"]
fn a_program_that_it_stops_is_told_so_and_no_line_is_blamed() {
    let home = folder_of(&[]);
    let log = home.path().join("log");
    let in_c =
        dfs_with(&format!("FILE *log = fopen({log:?}, \"w\"); fputs(\"ok\", log); fclose(log);"));
    let in_python = Program::new(("a.py", &format!("open({log:?}, 'w')\n{}", LINES.1)), &[]);
    for program in [in_c, in_python] {
        let report = program.json(&[]);
        assert!(report["notes"].to_string().contains("stopped by the sandbox"), "{report}");
        assert_eq!(report["findings"], serde_json::json!([]));
        assert_eq!(program.json(&["--no-sandbox"])["verdict"], "accepted");
    }
}
