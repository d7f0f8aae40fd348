extension [TypedStatement] {
    /// Whether control may pass the last of them. Where that is in doubt it does not, so that no valid code is refused.
    var mayEndNormally: Bool { allSatisfy(\.mayEndNormally) }
}

extension TypedStatement {
    fileprivate var mayEndNormally: Bool {
        switch kind {
        case .return, .throw, .break, .continue, .fallthrough, .labelled: false
        case .expression(let value): value.type.standard != .never && value.score.errors == 0
        case .if(_, let body, let otherwise): body.mayEndNormally || otherwise.mayEndNormally
        case .switch(_, let cases): cases.contains { $0.body.mayEndNormally }
        case .do(let body, let catches): body.mayEndNormally || catches.contains { $0.body.mayEndNormally }
        case .while(let conditions, _, _):
            conditions.contains { if case .boolean(true) = $0.value.kind { false } else { true } }
        case .element, .yield, .variable, .functions, .guard, .for, .defer: true
        }
    }
}
