//! The judge as a library, inside a program that has affairs of its own.

use std::{ops::ControlFlow, os::unix::process::CommandExt, process::Command, thread};

use curling_judge::{Error, Judge, Submission, Verdict};

fn shell(text: &str) -> Submission {
    Submission::Command("sh".into(), vec!["-c".into(), text.into()])
}

fn core_limits() -> Vec<u8> {
    Command::new("sh").args(["-c", "ulimit -S -c; ulimit -H -c"]).output().unwrap().stdout
}

#[test]
fn two_threads_judge_at_once_and_the_host_is_left_alone() {
    let limits = core_limits();
    let other_child = || Command::new("sleep").arg("600").process_group(0).spawn().unwrap();
    let mut children = vec![other_child()];
    let right = Submission::Command(env!("CARGO_BIN_EXE_curling").into(), Vec::new());
    thread::scope(|scope| {
        let wrong = scope.spawn(|| Judge::new().seed(2).run(&shell("echo 77")).unwrap());
        let report = Judge::new().run_watched(&right, |progress| {
            if progress.activity.to_string().starts_with("test") && children.len() < 5 {
                children.push(other_child());
            }
            ControlFlow::Continue(())
        });
        assert_eq!(report.unwrap().verdict, Verdict::Accepted);
        assert_eq!(wrong.join().unwrap().case.unwrap().actual, "77\n");
    });
    for mut child in children {
        assert_eq!(child.try_wait().unwrap(), None);
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(core_limits(), limits);
}

#[test]
fn the_verdict_is_seen_before_the_diagnosis_which_can_be_cancelled() {
    let mut seen = None;
    let wrong = format!("{:?} | sed s/-1/7/", env!("CARGO_BIN_EXE_curling"));
    let result = Judge::new().run_watched(&shell(&wrong), |progress| {
        seen = progress.early_report.cloned();
        if seen.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert!(matches!(result, Err(Error::Cancelled)));
    let report = seen.unwrap();
    assert_eq!((report.verdict, &*report.case.unwrap().actual), (Verdict::WrongAnswer, "7\n"));
}
