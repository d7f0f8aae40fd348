/// Which view this is, from one picture to the next: the steps that lead to it from the root.
package final class Identity: Hashable {
    package enum Step: Hashable {
        case position(Int)
        case id(AnyHashable)
        case type(ObjectIdentifier)
        /// Into a container.
        case content
        /// Out to a modifier. One modifier may wrap many nodes, so it takes its identity from each of them.
        case wrapper
    }

    private let parent: Identity?
    private let step: Step
    private let digest: Int

    init(_ step: Step, from parent: Identity?) {
        var hasher = Hasher()
        hasher.combine(parent?.digest)
        hasher.combine(step)
        (self.parent, self.step, digest) = (parent, step, hasher.finalize())
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(digest) }

    package static func == (left: Identity, right: Identity) -> Bool {
        var (left, right) = (Optional(left), Optional(right))
        while left !== right {
            guard left?.digest == right?.digest, left?.step == right?.step else { return false }
            (left, right) = (left?.parent, right?.parent)
        }
        return true
    }
}
