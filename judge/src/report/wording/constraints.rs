use super::Words;
use judge_constraints::{ConstraintError, ConstraintFault, Expected, InputFault, TooCostly, Violation};

impl Words for ConstraintError {
    fn words(&self) -> String {
        format!("[constraints] {}: {}", self.key, self.fault.words())
    }
}

fn or_suggested(suggestion: &Option<String>, otherwise: String) -> String {
    suggestion.as_ref().map_or(otherwise, |name| t!("did you mean `{name}`?", "혹시 `{name}`인가요?"))
}

impl Words for ConstraintFault {
    fn words(&self) -> String {
        let see_reference = || t!("docs/constraints.md lists them", "docs/constraints.md의 목록을 참고하세요");
        match self {
            Self::UnknownParameter { params, .. } if params.is_empty() => t!(
                "the parameters have no names yet; list them in problem.toml, as in params = [\"n\", \"words\"]",
                "매개변수 이름이 없습니다. problem.toml에 params = [\"n\", \"words\"]처럼 적어 주세요"
            ),
            Self::UnknownParameter { suggestion, params } => {
                let params = params.join(", ");
                let hint = or_suggested(
                    suggestion,
                    t!(
                        "there are {params}, and a named size goes under `let`",
                        "매개변수는 {params}이고, 크기에 붙인 이름은 `let`에 적습니다"
                    ),
                );
                t!("no parameter has this name; {hint}", "이런 매개변수는 없습니다. {hint}")
            }
            Self::UnknownKey { suggestion } => {
                let hint = or_suggested(suggestion, see_reference());
                t!("unknown key; {hint}", "알 수 없는 키입니다. {hint}")
            }
            Self::UnknownName { name, suggestion } => {
                let hint = or_suggested(
                    suggestion,
                    t!(
                        "use a parameter, a size from `let` or an earlier column",
                        "매개변수, `let`에 적은 크기, 앞쪽 열의 이름만 쓸 수 있습니다"
                    ),
                );
                t!("unknown name `{name}`; {hint}", "`{name}`은(는) 알 수 없는 이름입니다. {hint}")
            }
            Self::UnknownFunction { name, suggestion } => {
                let hint = or_suggested(suggestion, see_reference());
                t!("unknown function `{name}`; {hint}", "`{name}`은(는) 없는 함수입니다. {hint}")
            }
            Self::ArgumentCount(name) => {
                t!("wrong number of arguments to `{name}`", "`{name}`에 넘긴 인자의 개수가 맞지 않습니다")
            }
            Self::Syntax { text, near } if near.is_empty() => {
                t!("`{text}` ends too early", "식 `{text}`이(가) 중간에 끝났습니다")
            }
            Self::Syntax { text, near } if near.starts_with('=') => {
                t!("in `{text}`, compare with `==`", "`{text}`에서 같은지 비교하려면 `==`를 쓰세요")
            }
            Self::Syntax { text, near } if near.starts_with(',') => t!(
                "`{text}` has a stray comma; write large numbers as 100000, 100_000 or 10^5",
                "`{text}`에 불필요한 쉼표가 있습니다. 큰 수는 100000, 100_000, 10^5처럼 쓰세요"
            ),
            Self::Syntax { text, near } => {
                t!("cannot read `{text}` from `{near}` on", "식 `{text}`을(를) `{near}`부터 읽을 수 없습니다")
            }
            Self::TooComplex => t!(
                "the expression is too long or too deeply nested; split it into several rules",
                "식이 너무 길거나 깊습니다. 여러 규칙으로 나눠 주세요"
            ),
            Self::Expected(expected) => expected.words(),
            Self::Misplaced { type_name } => t!(
                "this does not apply to a value described as `{type_name}`; use `len` for a length, `each` for elements, or set `type`",
                "`{type_name}` 값에는 쓸 수 없습니다. 길이는 `len`, 원소는 `each`에 적고, 타입이 틀렸다면 `type`을 지정하세요"
            ),
            Self::Needs(key) => t!("this needs `{key}` beside it", "`{key}`도 함께 적어야 합니다"),
            Self::UnknownType => t!(
                "no sample shows whether this is an array or a string; add `each` or `chars`",
                "예제가 없어 배열인지 문자열인지 알 수 없습니다. `each`나 `chars`를 적어 주세요"
            ),
            Self::EmptyRange(range) => t!(
                "`{range}` holds no value; the smaller end comes first",
                "`{range}`에 속하는 값이 없습니다. 작은 쪽을 먼저 쓰세요"
            ),
            Self::BadPattern(pattern) => {
                t!("`{pattern}` is not a valid regular expression", "`{pattern}`은(는) 올바른 정규식이 아닙니다")
            }
            Self::Cycle(names) => {
                let names = names.join(", ");
                t!(
                    "the bounds of {names} go round in a circle; move one to `where`, or name the length under `let`",
                    "{names}의 범위가 순환 참조합니다. 하나를 `where`로 옮기거나 길이에 `let`으로 이름을 붙이세요"
                )
            }
            Self::OnlyForParameters => t!(
                "this key applies to a whole parameter; move it out of `each` or `cols`",
                "매개변수 전체에만 쓸 수 있는 키입니다. `each`나 `cols` 밖으로 옮겨 주세요"
            ),
            Self::UnusedSize => t!(
                "a named size must be the whole `len` of some array or string, as in len = \"N\"",
                "이름 붙인 크기는 len = \"N\"처럼 배열이나 문자열의 길이로 한 번은 써야 합니다"
            ),
            Self::NameTaken(name) => t!("`{name}` is already a parameter", "`{name}`은(는) 이미 매개변수 이름입니다"),
        }
    }
}

impl Words for Expected {
    fn words(&self) -> String {
        match self {
            Self::Description => t!(
                "expected a range such as \"1..100\", or a table such as {{ one_of = [1, 2] }}",
                "\"1..100\" 같은 범위나 {{ one_of = [1, 2] }} 같은 테이블이어야 합니다"
            ),
            Self::Range => t!("expected a range such as \"1..100\"", "\"1..100\" 같은 범위여야 합니다"),
            Self::Table => {
                t!("expected a table such as {{ N = \"1..20\" }}", "{{ N = \"1..20\" }} 같은 테이블이어야 합니다")
            }
            Self::Text => t!("expected a string that is not empty", "비어 있지 않은 문자열이어야 합니다"),
            Self::Texts => t!("expected a string or an array of strings", "문자열이나 문자열 배열이어야 합니다"),
            Self::Flag => t!("expected true or false", "true나 false여야 합니다"),
            Self::Values => t!("expected an array of one or more values", "값이 하나 이상 든 배열이어야 합니다"),
            Self::Columns => t!(
                "expected an array of columns such as [\"a: 1..n\", \"b: a..n\"]",
                "[\"a: 1..n\", \"b: a..n\"]처럼 열을 나열한 배열이어야 합니다"
            ),
            Self::Alphabet => t!(
                "expected characters such as \"a-z0-9_\"; put a literal dash first or last",
                "\"a-z0-9_\"처럼 문자를 나열해야 합니다. 문자 '-'는 맨 앞이나 맨 뒤에 쓰세요"
            ),
            Self::PositiveInteger => t!("expected a positive integer", "양의 정수여야 합니다"),
            Self::OneOf(options) => {
                let options = options.join(", ");
                t!("expected one of {options}", "{options} 중 하나여야 합니다")
            }
        }
    }
}

impl Words for Violation {
    fn words(&self) -> String {
        let fault = self.fault.words();
        if self.place.is_empty() { fault } else { format!("{}: {fault}", self.place) }
    }
}

impl Words for InputFault {
    fn words(&self) -> String {
        match self {
            Self::ArgumentCount { expected, found } => t!(
                "the number of arguments is {found}, but must be {expected}",
                "인자가 {expected}개여야 하는데 {found}개입니다"
            ),
            Self::Type(name) => t!("the value is not of type {name}", "{name} 타입이 아닙니다"),
            Self::Range { found, range } => t!("{found} is outside {range}", "{found}은(는) {range} 범위를 벗어납니다"),
            Self::Length { found, range } => {
                t!("the length is {found}, but must be {range}", "길이가 {found}입니다. 허용되는 길이는 {range}입니다")
            }
            Self::Step { found, step } => {
                t!("{found} is not a multiple of {step}", "{found}은(는) {step}의 배수가 아닙니다")
            }
            Self::Character(found) => {
                t!("the character {found:?} is not allowed", "{found:?}은(는) 쓸 수 없는 문자입니다")
            }
            Self::Pattern(pattern) => {
                t!("the string does not have the form `{pattern}`", "`{pattern}` 형식에 맞지 않습니다")
            }
            Self::NotOffered => t!("the value is not one of those allowed", "허용된 값이 아닙니다"),
            Self::Repeated => t!("an element is repeated", "중복된 원소가 있습니다"),
            Self::Unsorted => t!("the elements are not sorted", "정렬되어 있지 않습니다"),
            Self::Jagged => t!("the rows differ in length", "행의 길이가 서로 다릅니다"),
            Self::Missing(item) => t!("{item} must occur", "{item}이(가) 들어 있어야 합니다"),
            Self::NotOnce(item) => t!("{item} must occur exactly once", "{item}이(가) 정확히 한 번 나와야 합니다"),
            Self::Graph(kind) => {
                t!("the edges do not meet graph = \"{kind}\"", "간선이 graph = \"{kind}\" 조건에 맞지 않습니다")
            }
            Self::Rule(rule) => t!("the rule `{rule}` does not hold", "`{rule}` 조건을 만족하지 않습니다"),
            Self::TooCostly(cause) => cause.words(),
        }
    }
}

impl Words for TooCostly {
    fn words(&self) -> String {
        match &self.rule {
            Some(rule) => t!(
                "the rule `{rule}` is too costly to compute; simplify it, or move it to a --valid file",
                "`{rule}` 조건은 계산량이 너무 많습니다. 더 간단히 쓰거나 --valid 파일로 옮기세요"
            ),
            None => t!(
                "a bound or a `from` in [constraints] is too costly to compute; state it once, as a `where` rule",
                "[constraints]의 범위나 `from`에 쓴 식의 계산량이 너무 많습니다. `where` 조건 하나로 바꿔 쓰세요"
            ),
        }
    }
}
