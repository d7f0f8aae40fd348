// A view reports to a container around it, as a title does to its navigation bar. Unlike a preference, a report arrives
// before the layout, so the container's own views can take part in it.

/// Holds the reports of one kind from the views inside a container.
final class Inbox<Report>: Element {
    fileprivate final class Sender: Element {
        var report: Report?
        weak var inbox: Inbox?

        override func didRemove() {
            report = nil
            inbox?.remove(self)
        }
    }

    private let handle: ViewTree.Handle
    private var senders: [Sender] = []
    /// While the views inside are updated, after which it is read.
    private var isOpen = false
    private var hasNews = false

    init(on tree: ViewTree) { handle = tree.handle }

    /// Runs the update of the views inside. The innermost reports come first.
    func gather(in context: Context, _ update: (Context) -> Void) -> (reports: [Report], areNew: Bool) {
        var inner = context
        inner.environment[InboxKey<Report>.self] = self
        isOpen = true
        update(inner)
        for sender in senders where sender.inbox === self && sender.isAbandoned(inRound: context.tree.round) {
            remove(sender)
        }
        senders.removeAll { $0.inbox !== self }
        isOpen = false
        return (senders.compactMap(\.report), exchange(&hasNews, with: false))
    }

    override func didRemove() { senders = [] }

    fileprivate func receive(_ report: Report?, from sender: Sender) {
        guard report != nil || sender.report != nil else { return }
        if sender.inbox !== self {
            sender.inbox?.remove(sender)
            sender.inbox = self
            senders.append(sender)
        }
        sender.report = report
        noteNews()
    }

    private func remove(_ sender: Sender) {
        sender.inbox = nil
        noteNews()
    }

    /// A view that is made during the layout reports too late for this pass.
    private func noteNews() {
        hasNews = true
        if !isOpen, !isRemoved { handle.tree?.requestCompletion(updating: self) }
    }
}

private enum InboxKey<Report>: EnvironmentKey {
    static var defaultValue: Inbox<Report>? { nil }
}

private struct Gathering<Report, Additions: View>: PrimitiveView {
    let content: any View
    let additions: ([Report]) -> Additions

    func expand(into children: inout [Child], in context: Context) {
        var context = context.at(.modifier)
        let inbox = context.element(.state) { Inbox<Report>(on: context.tree) }
        let (reports, areNew) = inbox.gather(in: context) {
            children.append(Child(node: $0.node(joining: content, by: VStackLayout())))
        }
        let view = context.evaluate(unless: !context.isFresh && !areNew) { additions(reports) }
        context.expand(view, at: .content, into: &children)
    }
}

extension View {
    /// Tells the nearest view around this one that is `gathering` such reports. Nil says nothing.
    package func reporting<Report>(_ make: @escaping (EnvironmentValues) -> Report?) -> some View {
        acting { context in
            guard let inbox = context.environment[InboxKey<Report>.self] else { return }
            var context = context
            let isSame = !context.isFresh && !context.isEnvironmentFresh
            let sender = context.element(.trigger, orMake: Inbox<Report>.Sender.init)
            let report = context.evaluate(unless: isSame) { [environment = context.environment] in
                make(environment)
            }
            if context.isFresh { inbox.receive(report, from: sender) }
        }
    }

    /// This view, joined into one, and after it the views that are made from its reports. Those must not report to it.
    package func gathering<Report>(_: Report.Type, @ViewBuilder then additions: @escaping ([Report]) -> some View)
        -> some View
    {
        Gathering(content: self, additions: additions)
    }

    package func discarding<Report>(_: Report.Type) -> some View { withEnvironment { $0[InboxKey<Report>.self] = nil } }
}
