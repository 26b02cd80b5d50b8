//! Free Problem Set XML, which HUSTOJ, QDUOJ and Hydro import.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{
    Package,
    package::{MEGABYTES, SECONDS, SOURCE, TITLE},
    statement::{FIGURE, html},
};

/// An importer stores the picture, and puts its new address wherever it finds this name.
const FIGURE_NAME: &str = "curling-route.png";

impl Package {
    /// The problem as one XML document, with the picture inside it.
    ///
    /// It holds no solution, since Hydro would add that to the problem's published solutions.
    pub fn fps(&self) -> String {
        let figure = format!("<img src=\"{FIGURE_NAME}\" width=\"288\" alt=\"\">");
        let statement = html::sections(self, &figure);
        let (sample_input, sample_output) = self.input_and_output(self.sample());
        let picture = BASE64_STANDARD.encode(FIGURE);
        let mut item = vec![
            element("title", TITLE),
            // QDUOJ takes only whole numbers and capital `MB`, and Hydro needs the units.
            format!("<time_limit unit=\"s\">{SECONDS}</time_limit>\n"),
            format!("<memory_limit unit=\"MB\">{MEGABYTES}</memory_limit>\n"),
            format!("<img><src>{FIGURE_NAME}</src><base64>{picture}</base64></img>\n"),
            element("description", &statement.story),
            element("input", &statement.input),
            element("output", &statement.output),
            element("sample_input", &sample_input),
            element("sample_output", &sample_output),
        ];
        // The sample is left out here, since HUSTOJ makes a test of it by itself.
        for test in &self.tests[1..] {
            let (input, output) = self.input_and_output(&test.boards);
            item.extend([element("test_input", &input), element("test_output", &output)]);
        }
        item.extend([element("hint", &statement.credits), element("source", SOURCE)]);

        let generator = format!("curling package --seed {}{}", self.seed, self.variant_options());
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n\
             <generator name=\"{generator}\"/>\n<item>\n{}</item>\n</fps>\n",
            item.concat()
        )
    }
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", html::escape(text))
}
