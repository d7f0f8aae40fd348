import CausticSupport

/// A parameter's way from one value to another over an animation, as in `0..1:easeInOut`.
struct Sweep: Sendable {
    private let first, last: [Double]
    private let curve: TimingCurve
    private let isWhole: Bool
    /// Whether a still may take the value halfway.
    let suitsStills: Bool

    /// What a transition does unless it is told otherwise.
    static let progress = Sweep(first: [0], last: [1], curve: TimingCurve(.linear), isWhole: false, suitsStills: true)

    func numbers(at phase: Double) -> [Double] {
        let share = curve.value(at: phase)
        return zip(first, last).map { $0 * (1 - share) + $1 * share }.map { isWhole ? $0.rounded() : $0 }
    }
}

extension Sweep {
    /// Nil for an argument that is one value.
    init?(_ argument: Argument, for parameter: Parameter, withStraightAlpha isStraight: Bool) throws {
        guard let ends = argument.ends else { return nil }
        guard !ends.last.hasPrefix(".") else {
            throw CausticError(
                .usage, "write the range of '\(parameter.name)' with two dots, as in 0..0.5, not \(argument)")
        }
        self.init(
            first: try parameter.numbers(for: .text(ends.first), withStraightAlpha: isStraight),
            last: try parameter.numbers(for: .text(ends.last), withStraightAlpha: isStraight),
            curve: TimingCurve(try ends.curve.map { try TimingCurve.Name(named: $0, as: "curve") } ?? .linear),
            isWhole: parameter.wholeNumbers != nil || parameter.kind == .bool, suitsStills: false)
    }
}

extension Argument {
    /// The parts of `A..B:curve`. A path such as `../a.png` has none.
    package var ends: (first: String, last: String, curve: String?)? {
        guard case .text(let text) = self, !text.contains("/"), let dots = text.firstRange(of: "..") else { return nil }
        let rest = text[dots.upperBound...].split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false).map(
            String.init)
        return (String(text[..<dots.lowerBound]), rest[0], rest.dropFirst().first)
    }
}
