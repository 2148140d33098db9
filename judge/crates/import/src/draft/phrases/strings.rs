//! Phrases about strings: their letters, their ends and their spaces.

use super::Clause;
use crate::draft::facts::{Claim, PageFacts, PlaceKind, Quantity};

impl Clause<'_, '_> {
    /// `알파벳 소문자와 숫자, '_'로만 이루어져`
    pub fn alphabet(&mut self) -> Option<()> {
        let composes = grammar!(
            "이루어|구성|로 표기|만 되어|만을 포함|[대소]문자 문자열|만 (?:존재|포함|사용|가[집지]|들어|있|주어)|이외[에의]|",
            "{S} (?:둘 |셋 )?중 하나|{S}{AND}{S} 입니다|(?:문자|알파벳|숫자)(?: (?:[한1] 글자|하나))?(?:입니다|이며|이고|이다|$)"
        );
        // The count must touch the class: in `2 또는 3글자`, it is no width.
        let counted = grammar!(
            "(문자|알파벳|숫자) ([0-9]+|[두세네]|다섯|여섯) (?:글자|자리|자|개)(로|입|이[며고다]|$)|",
            "^ ([0-9]+|[두세네]|다섯|여섯) (?:글자|자리|자)의? (알파벳|영|[대소]문자|숫자)"
        );
        let names_letters = composes.is_match(self.text) || counted.is_match(self.text);
        let Some(strings) = self.strings().filter(|_| names_letters) else { return Some(()) };
        let quoted = self.text.chars().filter_map(|symbol| self.page.literal(symbol));
        // Options for a whole string, unless the samples show that they are about its letters.
        let is_about_letters = strings.iter().any(|place| self.page.lengths(place).iter().any(|length| *length > 1));
        let offers = grammar!("{S} (?:둘 |셋 )?중|{S}{AND}{S} 입니다").is_match(self.text);
        if quoted.into_iter().any(|text| text.chars().count() != 1) || (offers && !is_about_letters) {
            return Some(());
        }
        let mut width = None;
        if let Some(found) = counted.captures(self.text) {
            let count = found.get(2).or(found.get(4))?.as_str();
            let spelt = ["두", "세", "네", "다섯", "여섯"].iter().position(|word| *word == count);
            width = Some(spelt.map_or(count.to_owned(), |index| (index + 2).to_string()));
            *self.text = counted.replace(self.text, "$1$3$5").into();
        }
        let mut letters = Vec::new();
        let end = |word: &str, page: &PageFacts| {
            word.chars()
                .next()
                .and_then(|first| page.literal(first).map_or(Some(first), |quoted| quoted.chars().next()))
        };
        let run = grammar!(
            r"(?:숫자 |알파벳 |[대소]문자 )*({S}|(?-u:\b)[0-9A-Za-z]) (?:(?:부터|에서|과|와) ({S}|[0-9A-Za-z]) (?:까지|",
            r"사이)|~ ({S}|[0-9A-Za-z](?-u:\b))(?: 까지| 사이)?)의? (?:숫자|자연수|정수|(?:알파벳 )?[대소]문자|알파벳)?"
        );
        while let Some(found) = self.take(run) {
            letters.extend(end(&found[1], self.page)?..=end(&format!("{}{}", found[2], found[3]), self.page)?);
        }
        // In `대문자 'A', 'B'` the class only describes the letters that follow.
        let listed = grammar!(
            r"(?:(?:알파벳 |영문 |영어 )*(?:[대소]문자|알파벳|숫자|특수 문자|문자|공백) )?({S}|",
            r"(?-u:\b)[0-9A-Za-z](?-u:\b))( (?:{AND}|으?로|만|이외|의 값|입니다|(?:둘 |셋 )?중 하나|$))"
        );
        while let Some(found) = self.take(listed) {
            letters.push(end(&found[1], self.page)?);
        }
        let classes = [
            (grammar!("(?:영문 |영어 |알파벳 |영)*(?:대소문자|대[,/·] 소문자)"), "azAZ"),
            (grammar!("(?:영문 |영어 |알파벳 |영)*소문자(?: 알파벳)?"), "az"),
            (grammar!("(?:영문 |영어 |알파벳 |영)*대문자(?: 알파벳)?"), "AZ"),
            (grammar!("(?:영문 |영어 )?알파벳|영문자|영어|영문"), "azAZ"),
            (grammar!("한 자리 자연수|[,와과] (?:그리고 )?자연수|그리고 자연수"), "19"),
            (grammar!("숫자|한 자리 정수"), "09"),
            (grammar!("공백(?: 문자)?|띄어쓰기|스페이스"), "  "),
        ];
        let mut from_classes = Vec::new();
        for (class, ends) in classes {
            if self.take(class).is_some() {
                from_classes
                    .extend(ends.as_bytes().chunks(2).flat_map(|ends| char::from(ends[0])..=char::from(ends[1])));
            }
        }
        // Whichever symbols the page means, those in its samples are among them.
        if letters.iter().all(|letter| letter.is_alphanumeric()) && self.take(grammar!("특수 (?:문자|기호)")).is_some()
        {
            let seen: Vec<_> = strings.iter().flat_map(|place| self.page.seen(place)).collect();
            let symbols = seen.iter().filter_map(|text| text.as_str()).flat_map(str::chars);
            let symbols: Vec<char> = symbols.filter(char::is_ascii_punctuation).collect();
            (!symbols.is_empty()).then(|| letters.extend(symbols))?;
        }
        from_classes.extend(letters);
        if from_classes.is_empty() {
            return width.is_none().then_some(());
        }
        while self
            .take(grammar!(
                "또는|혹은|및|이외|표기[합하됩되]|만을? (?:존재|포함|사용)[합하됩되]어?|[에의]? (?:다른 )?문자는 (?:주어지지 않|없)"
            ))
            .is_some()
        {}
        // A number of so many digits has no leading zero.
        if from_classes.iter().all(char::is_ascii_digit) && grammar!("[0-9] 자리 이[상하]").is_match(self.text) {
            self.rule(strings.clone(), "\0[:1] != '0'");
        }
        let width =
            width.or_else(|| self.take(grammar!(r"(?:^|\x20)(?:(?:1|한) 글자|하나)(?:로|입|$)")).map(|_| "1".into()));
        for place in strings {
            if let Some(width) = &width {
                self.claims.push(Claim::Equal(self.page.term(&Quantity::Length(place.clone())), width.clone()));
            }
            self.claims.push(Claim::Alphabet(place, from_classes.clone()));
        }
        Some(())
    }

    /// `s의 부분 문자열입니다`, `"z"를 포함하지 않습니다`, `"0"으로만 이루어진 경우는 없습니다`
    pub fn substring(&mut self) -> Option<()> {
        let absent = grammar!(
            "^ ({S})(?:[을를] 포함하지|[이가은는] (?:포함되(?:어 있)?|들어 있|등장하|존재하)지) 않|^ ({S})[이가은는] 없"
        );
        let only = grammar!("^ ({S})으?로만 (?:이루어진|구성된) 경우는 (?:없|주어지지 않)");
        for (phrase, rule) in [(absent, "'{}' not in \0"), (only, "any(c != '{}' for c in \0)")] {
            let Some(found) = self.take(phrase) else { continue };
            let letter = self.page.literal(found[1..].concat().chars().next()?)?;
            let rule = rule.replace("{}", Some(letter).filter(|letter| letter.len() == 1 && *letter != "'")?);
            self.rule(self.strings()?, &rule);
        }
        let inside =
            grammar!("({Q})(?:의 부분 문자열|에 (?:적어도|최소) (?:한|1) 번(?: 이상)? (?:등장[합하]|나타[납나]))");
        let Some(found) = self.take(inside) else { return Some(()) };
        self.rule(self.strings()?, &format!("\0 in {}", found[1]));
        Some(())
    }

    /// `"0"으로 시작하지 않습니다`
    pub fn first_letter(&mut self) -> Option<()> {
        let phrase = grammar!(
            "(?:(?:정수 )?(0|{S})[이을] (?:아니라면|아니면|제외하고는?) )?({VALUE}(?:{AND}{VALUE})*)으?로 시작(?:하지 않|하는 경우는 (?:없|주어지지 않))"
        );
        let Some(found) = self.take(phrase) else { return Some(()) };
        self.values(&found[1], PlaceKind::Text)?
            .iter()
            .all(|exception| exception.as_str() == Some("0"))
            .then_some(())?;
        for start in self.values(&found[2], PlaceKind::Text)? {
            let start = start.as_str().filter(|start| !start.contains('\''))?;
            let exception = if found[1].is_empty() { "" } else { " or \0 == '0'" };
            self.rule(self.strings()?, &format!("\0[:{}] != '{start}'{exception}", start.chars().count()));
        }
        Some(())
    }

    /// `연속된 공백은 없습니다`, `단어는 공백 하나로 구분됩니다`
    pub fn spacing(&mut self) -> Option<()> {
        if self
            .take(grammar!(
                "(?:연속된 공백은|공백[은이] 연속(?:으로|해서|",
                "하여)? (?:두 개 이상 )?)(?: (?:주어지|등장하|존재하|나오|나타나|되)지 않| 없)"
            ))
            .is_some()
        {
            self.rule(self.strings()?, "'  ' not in \0");
        }
        if self.take(grammar!("^ 공백(?:[이은] 없|을 포함하지 않|[이은] 포함되(?:어 있)?지 않)")).is_some()
        {
            self.rule(self.strings()?, "' ' not in \0");
        }
        let single = grammar!(
            "단어가 (?:(?:공백(?: 문자)? (?:하나|한 [개칸])|(?:하나|한 [개칸])의 공백(?: 문자)?)으?로 (?:구분[되됩]어?|나누어져)|",
            "공백이 (?:하나|한 [개칸])씩?만 (?:존재[합하]|있))"
        );
        if self.take(single).is_some() {
            self.rule(self.strings()?, "'  ' not in \0 and \0[:1] != ' ' and \0[-1:] != ' '");
        }
        // Any run of spaces parts words, so this only says what a word is.
        self.take(grammar!("단어가 (?:하나|한 개) 이상의 공백(?: 문자)?으?로 (?:구분[되됩]어?|나누어져)"));
        if self.take(grammar!("(?:하나|[한1] 개) 이상의 단어로 (?:구성|이루어)[되된져진]어?")).is_some()
        {
            self.rule(self.strings()?, "any(c != ' ' for c in \0)");
        }
        Some(())
    }

    /// `시작과 끝에는 공백이 없습니다`, `첫 글자는 "0"이 아닙니다`
    pub fn ends(&mut self) -> Option<()> {
        let phrase = grammar!(
            "^ (시작|처음|맨 앞|첫 (?:번째 )?[글문]자)?(?:과|와|이나|나)? (끝|맨 뒤|마지막(?: [글문]자)?)?(?:에는|에|은|는) ",
            "(공백|{S}|0)[이가은는] (?:없|아[닙니]|오지 않|올 수 없)|(공백)으로 시작하거나 끝나지 않"
        );
        let names_an_end = |found: regex::Captures| [1, 2, 4].iter().any(|group| found.get(*group).is_some());
        if !phrase.captures(self.text).is_some_and(names_an_end) {
            return Some(());
        }
        let found = self.take(phrase)?;
        let letter = match found[3].as_str() {
            "공백" | "" => " ",
            "0" => "0",
            quoted => self.page.literal(quoted.chars().next()?).filter(|text| text.len() == 1 && *text != "'")?,
        };
        let ends = [(&found[1], "[:1]"), (&found[2], "[-1:]")];
        let named = ends.iter().filter(|(word, _)| !word.is_empty() || !found[4].is_empty());
        let tests: Vec<_> = named.map(|(_, end)| format!("\0{end} != '{letter}'")).collect();
        self.rule(self.strings()?, &tests.join(" and "));
        Some(())
    }
}
