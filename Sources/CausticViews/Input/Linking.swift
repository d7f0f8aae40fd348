import CausticDrawing
import Foundation

extension View {
    /// In a document, the view's frame leads to the address.
    package func linking(to url: URL) -> some View { wrapped(by: Linking(url: url)) }
}

private struct Linking: NodeModifier {
    final class Wrapper: WrapperNode {
        var url: URL?

        override func draw(at placement: Placement, into list: inout DisplayList) {
            child.emit(into: &list)
            if let url, placement.frame.isFinite { list.add(linkTo: url, in: placement.frame) }
        }
    }

    let url: URL

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }
    func update(_ node: Wrapper, in context: Context) { node.url = url }
}
