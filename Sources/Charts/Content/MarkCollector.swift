import CausticSupport
import CausticViews

package typealias MarkCollector = _MarkCollector

/// Flattens a chart's content to a list of marks. It is not for use outside the library.
public final class _MarkCollector {
    /// Loops and groups may be visited this often, whether or not they have marks.
    private static let mostSteps = 20 * ChartLimits.marks

    package let context: Context
    private(set) var marks: [Mark] = []
    /// What the modifiers around the current content have set.
    private var attributes = MarkAttributes()
    /// A hash of the positions and ids that lead to the current content.
    private var identity = 0
    private var markCount = 0
    private var steps = 0

    init(in context: Context) { self.context = context }

    /// False after a failure, and once the time has run out.
    package func mayContinue() -> Bool {
        steps += 1
        if steps > Self.mostSteps { context.fail(ChartLimits.tooManyMarks) }
        return context.rendering.mayDescend()
    }

    /// The key tells the content from its siblings, from one update to the next.
    package func collect(_ content: some ChartContent, as key: some Hashable) {
        guard mayContinue() else { return }
        var hasher = Hasher()
        hasher.combine(identity)
        hasher.combine(key)
        let outer = exchange(&identity, with: hasher.finalize())
        content._collect(into: self)
        identity = outer
    }

    /// Where the current content's dynamic properties are kept.
    package func contextForProperties() -> Context { context.at(.position(identity)) }

    func collect(_ content: some ChartContent, changing change: (inout MarkAttributes) -> Void) {
        guard mayContinue() else { return }
        let outer = attributes
        change(&attributes)
        content._collect(into: self)
        attributes = outer
    }

    /// Marks that are not among the chart's own, such as those of a mask.
    func separateMarks(of content: some ChartContent) -> [Mark] {
        let outer = exchange(&marks, with: [])
        collect(content) { $0 = MarkAttributes() }
        return exchange(&marks, with: outer)
    }

    func add(_ geometry: MarkGeometry) {
        markCount += 1
        guard markCount <= ChartLimits.marks else { return context.fail(ChartLimits.tooManyMarks) }
        marks.append(Mark(id: identity, geometry: geometry, attributes: attributes))
    }
}
