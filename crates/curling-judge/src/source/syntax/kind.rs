//! What the four grammars call the same thing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// A list of statements: between braces, under a `case`, indented, or a whole Python file.
    Block,
    If,
    Loop,
    Declaration,
    /// `return`, `break`, `continue` or `goto`.
    Jump,
    /// A statement that holds no other, such as `a = b;`.
    Simple,
    /// A `switch`, `try` or `with`.
    Compound,
    Assignment,
    Binary,
    Unary,
    /// `++` or `--`.
    Update,
    Ternary,
    Call,
    Arguments,
    /// Values in braces or brackets, or a tuple.
    List,
    Subscript,
    /// `a.b`, where `b` is a [`Kind::Field`].
    Member,
    Parentheses,
    Name,
    Field,
    Number,
    Boolean,
    /// A character or a string.
    Text,
    /// An operator, a keyword or punctuation.
    Token,
    Other,
}

impl Kind {
    /// `role` is what the node is to its parent, such as its `condition`.
    pub fn of(grammar_name: &str, role: &str) -> Self {
        match grammar_name {
            "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "lambda_expression" => Self::Function,
            "compound_statement"
            | "block"
            | "constructor_body"
            | "module"
            | "case_statement"
            | "preproc_if"
            | "preproc_ifdef"
            | "preproc_else"
            | "switch_block_statement_group" => Self::Block,
            "if_statement" | "elif_clause" => Self::If,
            "for_statement"
            | "while_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement" => Self::Loop,
            "declaration" | "local_variable_declaration" | "field_declaration" => Self::Declaration,
            "return_statement" | "break_statement" | "continue_statement" | "goto_statement" => {
                Self::Jump
            }
            "expression_statement"
            | "global_statement"
            | "nonlocal_statement"
            | "pass_statement"
            | "print_statement" => Self::Simple,
            "switch_statement" | "switch_expression" | "try_statement" | "with_statement" => {
                Self::Compound
            }
            "assignment_expression" | "assignment" | "augmented_assignment" => Self::Assignment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" | "pointer_expression" => {
                Self::Unary
            }
            "update_expression" => Self::Update,
            "conditional_expression" | "ternary_expression" => Self::Ternary,
            "call_expression" | "call" | "method_invocation" | "object_creation_expression" => {
                Self::Call
            }
            "argument_list" => Self::Arguments,
            "initializer_list" | "array_initializer" | "list" | "tuple" | "expression_list"
            | "pattern_list" | "tuple_pattern" => Self::List,
            "subscript_expression" | "array_access" | "subscript" => Self::Subscript,
            "field_expression" | "field_access" | "attribute" => Self::Member,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "identifier" if matches!(role, "field" | "attribute") => Self::Field,
            "identifier" => Self::Name,
            "field_identifier" => Self::Field,
            "number_literal" | "integer" | "decimal_integer_literal" | "hex_integer_literal" => {
                Self::Number
            }
            "true" | "false" => Self::Boolean,
            "char_literal" | "character_literal" | "string_literal" | "string" => Self::Text,
            _ => Self::Other,
        }
    }
}
