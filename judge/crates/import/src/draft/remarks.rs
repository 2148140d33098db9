//! Text that may be passed over because it restricts no input.

/// Whether the text has a word that rules are made of.
pub fn may_restrict(text: &str) -> bool {
    grammar!(
        "[≤<≥>≠]|이상|이하|미만|초과|이내|사이의 [정자수값]|넘[지는]|항상|언제나|반드시|무조건|보장|유일|고유|적어도|최소 [0-9한하]|최대 [0-9한하]|",
        "제외하고는? 모[든두]|않|없|아[닙니닌]|중복|겹치|서로 다|다[릅르]|같|동일|정렬|[름림]차순|올바|잘못|유효|가능한|[홀짝소배약]수|제곱|지수|순열|트리|",
        r"만(?:\x20|으로|$)|뿐|번씩|하나씩|이루어|구성|형식|형태|꼴|포함|존재|보다|합[은이]|대칭|연속|[대소]문자|알파벳|단위로|중 하나",
    )
    .is_match(text)
}

/// A sentence of the statement that promises something about the input.
pub fn is_guarantee(sentence: &str) -> bool {
    grammar!(
        "(?:한 {COUNTER}|하나)[^.,]*제외하고는? 모[든두][^.]*[았었였했]습니다|",
        "주어지지 않|만 (?:입력으로 )?주어[집진]|보장(?:됩|된|합|한)|입력은 (?:없|",
        "들어오지 않)|(?:아무 거나|아무 것이나|그 중 아무) (?:하나를? )?(?:return|반환|출력)|아무 순서|순서는 (?:상관|관계) 없|항상 존재합|(?:입력|[a-z][은는이가에의]).*경우는 없(?:습니다|다)"
    )
    .is_match(sentence)
}

/// A row of a table or list that says what each number stands for.
pub fn is_legend(line: &str) -> bool {
    grammar!(r"^(?:-?[0-9]+(?: :|\t)[가-힣\x20]+|[A-Za-z_]+\t(?:뜻|의미))$").is_match(line) && !may_restrict(line)
}

/// A line that the items nested in it complete.
pub fn leads_in(line: &str) -> bool {
    grammar!("(?:다음|아래).*(?:않|없)|(?:경우|때|라면)[,:]? $").is_match(line)
        && !grammar!("라고 할 때").is_match(line)
}

/// A whole sentence about the answer, or about how to solve the problem.
pub fn is_advice(sentence: &str) -> bool {
    let asks = grammar!(
        "(?:(?:return|리턴|반환|출력) (?:합니다|한다|해 주세요|하세요|하시오|해야 (?:합니다|한다)|하면 (?:됩니다|된다)|하도록|해 줍니다)|",
        "세요|바랍니다|[주유]의(?:합니다|해야 합니다)|하면 (?:됩니다|된다)|(?:간주|취급|무시|처리|정의|",
        "판단|판정|생각|인정|계산)(?:합니다|한다|됩니다)|(?:생각|고려|구분|구별)하지 않(?:습니다|는다)|",
        "(?:구분|구별)합니다|고려가 필요합니다|세면 됩니다|봅니다|버립니다|담습니다|구합니다|셉니다|남깁니다|지웁니다|바꿉니다|고릅니다|",
        "(?:제거|삭제|변환|올림|내림|수행|선택)합니다|않(?:아|으셔)도 (?:됩니다|된다))$|^(?:예를 들|예시|다른 예|예\\))|^return 값 형식$|추가 제한 사항[이은]? 없",
    );
    let is_about_the_type =
        grammar!("^(?:return|리턴|반환) (?:값|type|타입)[은는\x20]+[가-힣]+입니다$").is_match(sentence);
    let is_about_the_array = grammar!("return (?:할|하는) (?:[가-힣]+ )?배열").is_match(sentence);
    let is_about_choosing = grammar!(
        "^(?:정답|답|결과|결괏값)(?: 배열)?[은는이가].*(?:정렬되어(?: 있어)?야 합니다|(?:정렬|사용|표기|표현)합니다|나타냅니다|수 있습니다)$|",
        "^(?:인덱스|번호)는 [01]번?부터 시작합니다$|(?:여럿|여러 개|여러 명)(?: [일인] (?:경우|때)|이?라면).*(?:위치|정렬|우선)합니다$",
    );
    (is_about_choosing.is_match(sentence) || asks.is_match(sentence) || is_about_the_type || is_about_the_array)
        && !is_guarantee(sentence)
}

/// A clause that only allows something.
pub fn is_permission(clause: &str) -> bool {
    if grammar!("(?:정해져|정렬되어) 있지 않(?:습니다|다|으며)$").is_match(clause) {
        return !grammar!("[0-9]|경우").is_match(clause);
    }
    // What a character of the story may do is a rule of the game.
    let is_move = grammar!(
        r"(?:(?:\x20[할쓸탈볼살]|[가-힣]줄|놓을|넣을|꺼낼|옮길|고를|태울|먹을|실을|받을)\x20|(?:세로|대각선|좌우|방향|칸씩)으?로?만? (?:이동할|움직일) )수 [있없]"
    );
    if is_move.is_match(clause)
        && !grammar!("{Q}|[0-9]|항상|언제나|반드시|모든|어떤|어느|임의|입력|경우[은는만]|주어").is_match(clause)
    {
        return grammar!("수 [있없](?:습니다|다|으며|고),?$").is_match(clause);
    }
    grammar!("수도? 있(?:습니다|다|으며|고|지만|으므로|음),?$").is_match(clause)
        && !grammar!(
            r"항상|언제나|반드시|모든|어떤|임의|만(?:\x20|으로)|이상|이하|미만|",
            r"부터|~|최대|최소|까지|(?:만들|도달할|이동할|갈|표현할|나타낼) 수"
        )
        .is_match(clause)
}

/// A clause that says what a value means.
pub fn is_explanation(clause: &str) -> bool {
    let explains = grammar!(
        "(?:의미|뜻)(?:합니다|한다|하며|하고|입니다|이며|이다)$|나타(?:냅니다|낸다|내며|내고)$|말합니다$|",
        "(?:표시|표현)(?:합니다|됩니다|되어 있습니다)$",
    );
    // `0은 짝수입니다` and `a는 0, b는 1, …` are about constants, and `0 ≤ i < n` about an index, not about the input.
    let is_about_constants = grammar!(
        r"^-?[0-9]+년?[은는]\x20(?:[홀짝소양음]수|윤년|자연수)(?:입니다|가 아닙니다)$|",
        r"^(?:(?:[A-Za-z0-9]|{S})[은는] (?:[0-9]+|{S}), (?:\.+, )?){2,}(?:[A-Za-z0-9]|{S})[은는] (?:[0-9]+|{S}) 입니다$",
    );
    let is_an_index_range = grammar!("^[01] ≤ [ij] [≤<] {Q}(?: - 1)?$");
    if is_about_constants.is_match(clause) || is_an_index_range.is_match(clause) {
        return true;
    }
    // Words of a rule are harmless in the condition that a value stands for.
    let meaning =
        grammar!("[이가수] 없는|않은|않으면|없음|않음|불가능|같[은을]|다를|가능한|(?:비)?트리").replace_all(clause, "");
    if grammar!("다는 (?:의미|뜻)입니다$|단위는 [가-힣A-Za-z]+ (?:입니다|으?로 주어집니다)$").is_match(clause)
    {
        return !grammar!("[≤<]|항상|반드시|^즉|다시 말|않|없|뜻은").is_match(clause);
    } else if explains.is_match(clause) {
        return !may_restrict(&meaning);
    }
    let defines = grammar!(
        r"(?:[의한된는인할진힌긴린]|째|번)\x20(?:[가-힣]+\x20)?(?:개수|수|번호|점수|이름|길이|시간|위치|좌표|",
        r"양|금액|무게|높이|가격|횟수|크기|정보|숫자|비용|거리|명령|인덱스|정가|시각|상태)(?:입니다|이며|이고|이다|으?로)?$|",
        "(?:들어 있는|담긴|담은|담고 있는|나타내는|나타낸|의미하는|저장된|해야 하는) (?:[12]차원 )?(?:정수 |",
        "문자열 )?(?:배열|문자열|정수|리스트)(?:입니다|이며|이고|이다|으?로,?)$|",
        "(?:담겨|담고|적혀|저장되어) 있(?:습니다|다|으며)$",
    );
    let without_indices = grammar!("[ij](?: [-+] 1)?|[0-9]+ (?:번|차원|초|분)").replace_all(clause, "");
    defines.is_match(clause)
        && !may_restrict(&meaning)
        && !grammar!("[0-9]|순으로|자연수|양의|[양음]수").is_match(&without_indices)
}

/// A clause that tells what happens in the problem's story, with a verb of doing and not of being.
pub fn is_narration(clause: &str) -> bool {
    let is_state = grammar!(
        "(?:[^높줄붙늘움보]입|있습|없습|집|됩|옵|납|냅|릅|붙습|깁|큽|작습|적습|많습|높습|낮습|짧습)니다$|",
        "(?:생략|구분|표기|표현|등장|만족|시작|발생|해당|일치|증가|감소|사용|가정|속|포함|기입|위치)(?:합니다|해야 합니다)$",
    );
    let is_forbidden_move = grammar!(r"^[가-힣\x20]+[을를]\x20[가-힣\x20]+\x20수 없습니다$").is_match(clause)
        && !grammar!("같을|[될올]|있을|존재|중복|가질|넘을|겹칠|포함|사용").is_match(clause);
    let is_conditional = grammar!(r"(?:[이라하되으]면|경우|때)[은는에,]*\x20").is_match(clause);
    let is_deed = clause.ends_with("니다") && !is_state.is_match(clause);
    let announces =
        grammar!("{Q}(?:의? [두세] (?:문자열|배열|정수|수))? [이가] (?:매개변수로 |입력으로 )?(?:주어집니다|주어진다|들어온다|들어옵니다)$").is_match(clause);
    (announces && !may_restrict(clause) && !grammar!("[0-9]").is_match(clause))
        || is_forbidden_move
        || (is_deed && !may_restrict(clause) && (is_conditional || !grammar!("[0-9]|{Q}|{S}").is_match(clause)))
}

/// Whether nothing is left but particles, type names and verbs of being.
pub fn is_filler(rest: &str) -> bool {
    let word = grammar!(
        "^(?:[12]차원|이차원|일차원|정수형?|실수형?|문자열|문자|string형?|배열|리스트|원소|숫자|수|값|범위|형태|형식|꼴|구조|모양|크기|길이|",
        "모두|모든|각각|각|전부|항상|반드시|단|즉|또한|그리고|오직|총|이때|입력|매개변수|순서대로|차례대로|순|상태|",
        "이루어[져진집]|구성(?:[되된됩]어?)?|주어[지집진]며?|되어|된|여러|들어가?|담겨|담고|가[지집]고?|갖|만족[합하]|있|하고|[습입]?니다|습|다|며|으며|고|",
        "들|은|는|이|가|을|를|의|인|에|으?로|만|와|과)*$",
    );
    rest.split([' ', ',', ':', '.']).all(|piece| word.is_match(piece))
}

/// Removes a phrase such as `친구의 이름을 의미하는`, which only says what the value stands for.
pub fn drop_description(rest: &str) -> String {
    match grammar!(
        ".*(?:[을를] (?:나타내는|의미하는|담은|담고 있는|뜻하는)|[이가] (?:순서대로 )?(?:담긴|들어 있는|적힌))"
    )
    .find(rest)
    {
        Some(found) if !may_restrict(found.as_str()) && !grammar!("[0-9]").is_match(found.as_str()) => {
            rest[found.end()..].into()
        }
        _ => rest.into(),
    }
}
