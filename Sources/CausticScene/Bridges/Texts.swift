import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func texts(_ key: String) -> Routine? {
        switch key {
        case "_scale(of:at:)": { .real(try $0[1, DynamicTypeSize.self].scale(of: $0[0, Font.TextStyle.self])) }
        case "_markdownRuns(_:)":
            { call in
                let parsed = try AttributedString(markdown: call[0, String.self])
                let runs = try parsed.runs.map { run -> Value in
                    let text = try call.give(String(parsed.characters[run.range]))
                    let link = try call.give(run.link?.absoluteString ?? "")
                    return .tuple([text, .native(run.inlinePresentationIntent ?? []), link], labels: [nil, nil, nil])
                }
                return try call.give(runs)
            }
        case "_decorate(_:intent:background:link:)":
            {
                try $0.give(
                    $0[0, Text.self].decorated(
                        intent: $0[1, InlinePresentationIntent.self], background: $0[2, Color?.self],
                        link: $0[3, String?.self].flatMap(URL.init(string:))))
            }
        case "_timer(from:to:pauseTime:countsDown:showsHours:)":
            { call in
                let start = try call[0, Date.self]
                return try call.give(
                    Text(
                        timerInterval: start...max(start, call[1, Date.self]), pauseTime: call[2, Date?.self],
                        countsDown: call[3, Bool.self], showsHours: call[4, Bool.self]))
            }
        default: nil
        }
    }
}
