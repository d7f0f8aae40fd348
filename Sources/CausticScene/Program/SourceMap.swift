import CausticLanguage
import CausticSupport

/// Gives each place in a program's files one number, which is how the views know it.
final class SourceMap {
    private var spans: [Span] = []
    private var numbers: [Span: Int] = [:]

    func number(of span: Span) -> Int {
        if let known = numbers[span] { return known }
        numbers[span] = spans.count
        spans.append(span)
        return spans.count - 1
    }

    func span(of number: Int) -> Span { spans[number] }
}
