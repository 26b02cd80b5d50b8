//! Each format holds what its importers read, for the standard problem and for a variant.

use base64::prelude::{BASE64_STANDARD, Engine};
use curling::{contest::Problem, format::Reader};
use curling_judge::missed_mistakes_for;
use curling_package::{Credits, Files, Licence, Package};
use curling_text::Language;

const VARIANT: Problem = Problem::new(12, 30, 25);

fn text<'a>(files: &'a Files, path: &str) -> &'a str {
    str::from_utf8(&files[path]).unwrap()
}

#[test]
fn an_fps_file_is_what_the_three_importers_read() {
    let author = "<b>]]>&\u{1}李";
    let credits = Credits::new(author, None, Licence::Cc0).unwrap();
    let package = Package::new(Problem::STANDARD, 1).unwrap().credits(credits);
    let (xml, flat) = (package.fps(), package.flat());
    let document = roxmltree::Document::parse(&xml).unwrap();
    let element = |name| document.descendants().find(|node| node.has_tag_name(name)).unwrap();
    let content = |name| element(name).text().unwrap();

    assert_eq!(element("fps").attribute("version"), Some("1.2"));
    assert_eq!((content("time_limit"), element("time_limit").attribute("unit")), ("2", Some("s")));
    assert_eq!(element("memory_limit").attribute("unit"), Some("MB"));
    assert!(content("description").contains(&format!("<img src=\"{}\"", content("src"))));
    assert!(BASE64_STANDARD.decode(content("base64")).unwrap().starts_with(b"\x89PNG"));
    assert!(content("hint").contains("&lt;b&gt;]]&gt;&amp; 李"));

    // Inputs and outputs alternate, as their names do in the flat format.
    let data = document.descendants().filter(|node| node.tag_name().name().contains("put"));
    let data =
        Vec::from_iter(data.skip(2).map(|node| (node.tag_name().name(), node.text().unwrap())));
    let expected = Vec::from_iter(flat.keys().map(|path| {
        let name = match (path.starts_with("00"), path.ends_with(".in")) {
            (true, true) => "sample_input",
            (true, false) => "sample_output",
            (false, true) => "test_input",
            (false, false) => "test_output",
        };
        (name, text(&flat, path))
    }));
    assert!(data == expected);

    let tests = data.iter().filter(|(name, _)| *name == "test_input");
    let read = |input: &str| Reader::new(input.as_bytes()).map(Result::unwrap).collect();
    let tests: Vec<Vec<_>> = tests.map(|(_, input)| read(input)).collect();
    assert_eq!(missed_mistakes_for(Problem::STANDARD, &tests), []);
}

#[test]
fn hydro_finds_a_statement_with_its_picture_and_sample_and_both_limits() {
    let files = Package::new(Problem::STANDARD, 1).unwrap().kattis();
    let statement = text(&files, "problem_statement/problem.en.md");
    assert!(
        statement.contains("(file://route.png)")
            && files.contains_key("problem_statement/route.png")
    );
    assert!(
        statement.contains(&format!("```input1\n{}```", text(&files, "data/sample/00-sample.in")))
    );
    assert_eq!(text(&files, "domjudge-problem.ini"), "timelimit = 2\n");
    assert!(text(&files, "problem.yaml").contains("\nlimits:\n  memory: 256\n"));
}

#[test]
fn every_statement_of_a_variant_gives_its_limits_and_not_the_standard_ones() {
    let package = Package::new(VARIANT, 1).unwrap();
    for &language in Language::ALL {
        let package = package.clone().language(language);
        let (files, xml) = (package.kattis(), package.fps());
        let statement = |extension| {
            text(&files, &format!("problem_statement/problem.{}.{extension}", language.code()))
        };
        let fps = &xml[xml.find("<description>").unwrap()..xml.find("<sample_input>").unwrap()];
        let html = text(&files, "problem.html").split("</svg>").collect::<Vec<_>>();
        let html = html[0].split("<svg").next().unwrap().to_owned() + html[1];
        for statement in [statement("tex"), statement("md"), &html, fps] {
            let prose = statement.lines().filter(|line| line.contains(char::is_alphabetic));
            let numbers = prose.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
            let limits = numbers.filter(|number| ["10", "12", "20", "25", "30"].contains(number));
            let mut limits = Vec::from_iter(limits);
            limits.dedup();
            assert_eq!(limits, ["12", "30", "25", "12"], "{statement}");
        }
        assert_eq!(text(&files, "data/sample/00-sample.ans"), "1\n4\n-1\n4\n10\n11\n");
    }
}

#[test]
fn a_variant_is_another_problem_and_the_standard_one_keeps_its_uuid() {
    let uuid = |problem| {
        let files = Package::new(problem, 1).unwrap().kattis();
        text(&files, "problem.yaml")
            .lines()
            .find(|line| line.starts_with("uuid"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(uuid(Problem::STANDARD), r#"uuid: "305eab1e-4ffa-5875-9db7-31fe76cf2832""#);
    assert_ne!(uuid(VARIANT), uuid(Problem::STANDARD));
}
