use super::Words;
use judge_model::value::{MAX_DEPTH, ParseError, ParseFault};

impl Words for ParseError {
    fn words(&self) -> String {
        let (line, column, fault) = (self.line, self.column, self.fault.words());
        t!("line {line}, column {column}: {fault}", "{line}행 {column}열: {fault}")
    }
}

impl Words for ParseFault {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!("there is no value", "값이 없습니다"),
            Self::Unexpected(found) => {
                t!("a value cannot start with {found:?}", "값은 {found:?}(으)로 시작할 수 없습니다")
            }
            Self::BareWord(word) => t!(
                "`{word}` is not a value; put a string in quotes: \"{word}\"",
                "`{word}`은(는) 값이 아닙니다. 문자열은 따옴표로 감싸세요: \"{word}\""
            ),
            Self::LeadingZero(number) => t!(
                "`{number}` starts with a zero; quote it if it is a string, and write numbers without thousands commas",
                "`{number}`이(가) 0으로 시작합니다. 문자열이면 따옴표로 감싸고, 숫자에는 천 단위 쉼표를 쓰지 마세요"
            ),
            Self::OutOfRange(number) => {
                t!("`{number}` is too large for a double", "`{number}`은(는) double 범위를 넘습니다")
            }
            Self::Unclosed(opener) => t!("this {opener} is never closed", "여기서 연 {opener}이(가) 닫히지 않았습니다"),
            Self::BadEscape => {
                t!("unknown escape; write a backslash as \\\\", "알 수 없는 이스케이프입니다. 역슬래시는 \\\\로 쓰세요")
            }
            Self::MissingComma(closer) => t!("expected a comma or {closer}", "쉼표나 {closer}이(가) 와야 합니다"),
            Self::SpaceSeparated => t!(
                "values are parted only by spaces; put each argument on its own line, or join them with commas",
                "값이 공백으로만 나뉘어 있습니다. 인자를 한 줄에 하나씩 쓰거나 쉼표로 구분하세요"
            ),
            Self::SecondValue => t!(
                "an answer is one value, but a second one starts here; put several in [ ]",
                "답은 값 하나여야 하는데 여기서 두 번째 값이 시작됩니다. 여러 값은 [ ]로 묶으세요"
            ),
            Self::TooDeep => {
                t!("arrays are nested more than {MAX_DEPTH} deep", "배열이 {MAX_DEPTH}단계보다 깊게 중첩되어 있습니다")
            }
        }
    }
}
